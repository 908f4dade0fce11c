name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - run: bin/site
        env:
          MANUAL: ${{ github.server_url }}/${{ github.repository }}/blob/main/docs
      - uses: actions/upload-pages-artifact@v5
        with:
          path: pkg/site
      - id: deployment
        uses: actions/deploy-pages@v5
