// Finds pages as the reader types. The list of them is loaded when the field is first used.
"use strict";

(() => {
  const { element, folded, load, root } = wiki;
  const field = document.querySelector(".search input");
  const hits = document.getElementById("hits");
  const shown = 10;
  const wordsOf = (text) => folded(text).split(/[^\p{L}\p{N}]+/u).filter(Boolean);
  const unspaced = (text) => folded(text).replace(/\s/g, "");
  let finder;
  let chosen = 0;

  async function makeFinder() {
    const [pages] = await Promise.all([load("static/pages"), load("static/lunr")]);
    // Names are no English sentences, so nothing is stemmed or dropped.
    const builder = new lunr.Builder();
    builder.field("words");
    const titles = pages.map(([title]) => wordsOf(title).join(" "));
    pages.forEach(([title, , , , key = ""], id) => builder.add({ id, words: wordsOf(`${title} ${key}`) }));
    // Of two names that fit alike, players more often mean a thing than a map or a list.
    const remoteness = pages.map(([, kind, , , key]) =>
      (key === undefined ? 20 : 0) + (/^(Map|Treasure list)/.test(kind) ? 12 : 0) + (kind.startsWith("Map not") ? 99 : 0));
    // Players call "The Kingdom of Scorn" by its key, "scorn".
    const regionKeys = pages.map(([, kind, , , key]) => (kind === "Region" && key ? wordsOf(key).join(" ") : null));
    const index = builder.build();
    const find = (words, how) => index.query((query) => {
      for (const word of words) query.term(word, { presence: lunr.Query.presence.REQUIRED, ...how(word) });
    }).map((hit) => Number(hit.ref));
    return (typed) => {
      const words = wordsOf(typed);
      const whole = words.join(" ");
      let found = words.length > 0 ? find(words, () => ({ wildcard: lunr.Query.wildcard.TRAILING })) : [];
      if (found.length === 0) found = [...pages.keys()].filter((id) => unspaced(pages[id][0]).includes(unspaced(typed)));
      if (found.length === 0 && words.length > 0) found = find(words, (word) => ({ editDistance: word.length > 3 ? 1 : 0 }));
      // The very name first, then short ones before long, and last those of which only the key fits.
      const rank = (id) => {
        if (titles[id] === whole) return remoteness[id];
        if (regionKeys[id] === whole) return 1;
        const place = words.every((word) => titles[id].includes(word)) ? Math.min(titles[id].indexOf(words[0]), 5) : 60;
        return 200 + place + remoteness[id] + titles[id].length;
      };
      return found.sort((a, b) => rank(a) - rank(b) || a - b).slice(0, shown).map((id) => pages[id]);
    };
  }

  function choose(number) {
    const options = [...hits.children];
    chosen = (number + options.length) % options.length;
    options.forEach((option, i) => option.setAttribute("aria-selected", i === chosen));
    field.setAttribute("aria-activedescendant", options[chosen].id);
  }

  function setOpen(isOpen) {
    hits.hidden = !isOpen;
    field.setAttribute("aria-expanded", isOpen);
    if (!isOpen) field.removeAttribute("aria-activedescendant");
  }

  async function update() {
    const find = await (finder ??= makeFinder());
    const typed = field.value.trim();
    if (!typed || document.activeElement !== field) return setOpen(false);
    const options = find(typed).map(([title, kind, path, picture], i) =>
      element("a", { href: root + path, id: `hit-${i}`, role: "option", tabindex: -1 },
        picture ? element("img", { src: root + picture, alt: "" }) : "", element("b", {}, title), element("small", {}, kind)));
    if (options.length === 0)
      options.push(element("div", { id: "hit-0", role: "option", "aria-disabled": true }, element("b", {}, "No page has that name.")));
    hits.replaceChildren(...options);
    setOpen(true);
    choose(0);
  }

  field.onfocus = field.oninput = update;
  field.onblur = () => setOpen(false);
  // Otherwise the list would close before the click.
  hits.onmousedown = (event) => event.preventDefault();
  field.onkeydown = async (event) => {
    if (event.key === "Escape") setOpen(false);
    if (event.key === "Enter") {
      if (hits.hidden) await update();
      if (!hits.hidden) hits.children[chosen].click();
    }
    if (hits.hidden || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
    event.preventDefault();
    choose(chosen + (event.key === "ArrowDown" ? 1 : -1));
  };
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, select")) return;
    event.preventDefault();
    field.focus();
  });
})();
