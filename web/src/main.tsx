/**
 * The client's entry point: loads the styles, installs the browser workarounds and draws the app.
 */

import "./styles/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/forced-colours.css";
import { render } from "preact";
import { App } from "./App";
import { keepFieldInView } from "./device/keyboard";
import { surviveTranslation } from "./device/translation";
import { isolateEverywhere } from "./parts/bidi";
import { sayWhyOnTap } from "./parts/why";

isolateEverywhere();
sayWhyOnTap();
keepFieldInView();
surviveTranslation(document.body);

const root = document.getElementById("app");
if (root) render(<App />, root);
