# frozen_string_literal: true

module Amidakuji
  class Web
    # The files of assets/ that each page's script is joined from. The linters read this without the extension.
    SCRIPTS = {
      "form.js" => %w[server.js kept.js stakes.js form.js],
      "room.js" => %w[server.js kept.js stakes.js seats.js moves.js lobby.js host.js unfolded.js room.js]
    }.freeze
  end
end
