import { byId, make } from "./dom.js";

/** Says something under the header. With no text, it takes back what it said. */
export function announce(text, isTrouble = false) {
  const notice = byId("notice");
  const content = make("span", "", text);
  notice.hidden = !text;
  notice.classList.toggle("refused", isTrouble);
  if (notice.textContent !== content.textContent) {
    notice.replaceChildren(content);
  }
}
