import { render } from "preact";
import { App } from "./app";
import { offerHomeScreen } from "./hosted";
import { chooseKeptLanguage } from "./words";

chooseKeptLanguage();
render(<App />, document.getElementById("app")!);
offerHomeScreen();
