import { render } from "preact";
import { App } from "./app";
import { chooseKeptLanguage } from "./words";

chooseKeptLanguage();
render(<App />, document.getElementById("app")!);
