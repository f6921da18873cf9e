// Short messages: toasts for the eye, and announcements for a screen reader.

const MOST_TOASTS = 2;
const TOAST_MS = 3000;
const TOAST_MS_PER_CHARACTER = 60;
const ANNOUNCEMENT_MS = 10000;

/** @param {string} id @param {string} text @param {number} lifetime */
function append(id, text, lifetime) {
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById(id)?.append(line);
  setTimeout(() => line.remove(), lifetime);
  return line;
}

/** @param {string} text */
export function announce(text) {
  append("announcements", text, ANNOUNCEMENT_MS);
}

/**
 * It is spoken too.
 * @param {string} text @param {"news" | "refusal"} [kind]
 */
export function toast(text, kind = "news") {
  [...document.querySelectorAll("#toasts p")].reverse().forEach((older, place) => {
    if (older.textContent === text || place >= MOST_TOASTS - 1) older.remove();
  });
  append("toasts", text, TOAST_MS + TOAST_MS_PER_CHARACTER * text.length).className = kind;
}

export function dropRefusals() {
  for (const refusal of document.querySelectorAll("#toasts .refusal")) refusal.remove();
}

export function dropMessages() {
  for (const line of document.querySelectorAll("#toasts p, #announcements p")) line.remove();
}
