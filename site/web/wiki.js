// What the other scripts share. It runs before the page is drawn, so that the theme does not flash.
"use strict";

window.wiki = (() => {
  const html = document.documentElement;
  const root = html.dataset.root;
  const scripts = new Map();
  const waiting = new Map();

  html.classList.add("scripted");
  // A browser may refuse storage to a page on a disk.
  const remember = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };
  html.dataset.theme = remember((storage) => storage.getItem("wiki-theme")) ?? "";
  document.addEventListener("click", (event) => {
    if (!event.target.closest(".theme")) return;
    const isDark = html.dataset.theme
      ? html.dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    html.dataset.theme = isDark ? "light" : "dark";
    remember((storage) => storage.setItem("wiki-theme", html.dataset.theme));
  });

  // On a phone, the open topic may lie beyond the edge of the bar.
  document.addEventListener("DOMContentLoaded", () => {
    const open = document.querySelector("nav [aria-current]");
    if (open) open.parentElement.scrollLeft = open.offsetLeft - (innerWidth - open.offsetWidth) / 2;
  });

  // Children that are strings become text, and never markup.
  function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  // Runs NAME.js once, and gives what that hands to `loaded`.
  function load(name) {
    if (!scripts.has(name)) {
      scripts.set(name, new Promise((resolve, reject) => {
        const script = element("script", { src: `${root}${name}.js` });
        waiting.set(name, resolve);
        script.onload = () => resolve();
        script.onerror = () => reject(new Error(`${name}.js is missing`));
        document.head.append(script);
      }));
    }
    return scripts.get(name);
  }

  // Without case and accents.
  const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  return {
    root,
    element,
    folded,
    load,
    loaded: (name, data) => waiting.get(name)(data),
    asked: new URLSearchParams(location.search),
  };
})();
