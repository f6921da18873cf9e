import { h } from "../dom.js";

/** A line that breaks between its phrases, rather than inside a date or a name.
 * @param {string} line */
export function phrases(line) {
  const all = line.split(" · ");
  return h("span", null, all.map((phrase, index) =>
    index === all.length - 1 ? h("span.phrase", null, phrase)
      : [h("span.phrase", null, `${phrase} ·`), " "]));
}
