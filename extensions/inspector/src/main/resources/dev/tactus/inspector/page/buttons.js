import { make } from "./dom.js";
import { command } from "./game.js";

/** A button that calls an action, and selects nothing. */
export function actionButton(className, text, act) {
  const button = make("button", className, text);
  button.type = "button";
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    act();
  });
  return button;
}

/** A button that sends the command that `bodyOf` gives when it is clicked. */
export function commandButton(className, text, bodyOf) {
  const button = actionButton(className, text, () => command(bodyOf()));
  button.classList.add("command");
  return button;
}
