import { render } from "preact";
import "./base.css";
import { loadProfile } from "../common/profile.js";
import { Visit } from "../state/visit.js";
import { App } from "./app.js";

// An older browser keeps the page's own sentence, which names the ones that work.
if (CSS.supports("selector(:has(a))") && CSS.supports("container-type: size") && "toSorted" in Array.prototype) {
  void loadProfile().then(() => {
    const visit = new Visit();
    visit.start();
    document.body.replaceChildren();
    render(<App visit={visit} />, document.body);
  });
}
