// Draws one map, or all those of the world, from the data that site/tile_data.hpp describes.
"use strict";

(async () => {
  const { element, load, root } = wiki;
  const frame = document.querySelector(".map");
  const poster = frame.querySelector("img");
  const thingLayer = 10;
  const gold = "#ffd24a";
  const isWorld = frame.dataset.map === "static/world";
  // In pixels a tile. Below it, the world is drawn from the small pictures of its maps.
  const leastDetailed = isWorld ? 8 : 0;
  const animates = matchMedia("(prefers-reduced-motion: no-preference)").matches;

  const [data, sprites] = await Promise.all([load(frame.dataset.map), load("static/sprites")]);
  const parts = (isWorld ? data.maps : [[frame.dataset.map.slice("tiles/".length), 0, 0, data.width, data.height]])
    .map(([slug, x, y, width, height, title]) => ({ slug, x, y, width, height, title }));

  const canvas = element("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": "Map. The arrow keys pick a tile, plus and minus zoom, and Enter follows a link.",
  });
  const pen = canvas.getContext("2d");
  const under = element("div", { class: "under", "aria-live": "polite" });
  // The tile in the middle, and the pixels of the screen to a tile.
  const view = { x: 0, y: 0, scale: 1 };
  let picked = null;
  let isPinned = false;  // Then the pointer can travel to the links without picking another tile.
  let isWaitingToDraw = false;
  let nextFrame;

  function redraw() {
    if (isWaitingToDraw) return;
    isWaitingToDraw = true;
    requestAnimationFrame(() => {
      isWaitingToDraw = false;
      draw();
    });
  }

  const pictures = new Map();
  // Null until it has arrived.
  function picture(name) {
    if (!pictures.has(name)) pictures.set(name, Object.assign(new Image(), { onload: redraw, src: `${root}picture/${name}.png` }));
    return pictures.get(name).naturalWidth > 0 ? pictures.get(name) : null;
  }

  function unpack({ columns, tiles, piles, looks, things }) {
    const layers = Array.from({ length: thingLayer }, () => []);
    const thingsAt = new Map();
    const exits = new Map();
    const tops = [];
    for (const run of tiles) {
      for (let i = 0; i < Math.max(-run, 1); ++i) tops.push(run < 0 ? tops.at(-1) : run);
    }
    tops.forEach((top, place) => {
      const [x, y] = [place % columns, Math.floor(place / columns)];
      const pile = [];
      for (let at = top; at > 0; at = piles[3 * at - 3]) pile.push([piles[3 * at - 2], piles[3 * at - 1]]);
      const here = pile.filter(([layer]) => layer === thingLayer).map(([, thing]) => things[thing]);
      if (here.length > 0) thingsAt.set(`${x},${y}`, here);
      const exit = here.find(([, , isExit]) => isExit);
      if (exit) exits.set(`${x},${y}`, [x, y, exit]);
      for (const [layer, look] of pile.reverse()) layers[layer]?.push([x, y, looks[look]]);
    });
    return { layers, thingsAt, exits };
  }

  // Null until it has arrived.
  function tilesOf(part) {
    part.loading ??= load(`tiles/${part.slug}`).then((packed) => {
      part.tiles = unpack(packed);
      redraw();
      describe();
    });
    return part.tiles;
  }

  const toScreen = (x, y) => [
    Math.round(canvas.width / 2 + (x - view.x) * view.scale),
    Math.round(canvas.height / 2 + (y - view.y) * view.scale),
  ];

  // Neighbours share their edges exactly, so that no seam shows at any zoom.
  function box(x, y, width = 1, height = 1) {
    const [left, top] = toScreen(x, y);
    const [right, bottom] = toScreen(x + width, y + height);
    return [left, top, right - left, bottom - top];
  }

  const isInView = ([left, top, width, height]) =>
    left < canvas.width && top < canvas.height && left + width > 0 && top + height > 0;

  // True if something in view moves.
  function drawLayer(part, layer, seconds) {
    let moves = false;
    for (const [x, y, look] of part.tiles.layers[layer]) {
      const plays = seconds !== null && look.length > 2;
      const face = plays ? look[2 + Math.floor(seconds / Math.max(look[1], 0.1)) % (look.length - 2)] : look[0];
      const [sheet, left, top, width, height] = sprites[face];
      const place = box(part.x + x + 1 - width / 32, part.y + y + 1 - height / 32, width / 32, height / 32);
      if (!isInView(place)) continue;
      const image = picture(`sheet-${sheet}`);
      if (image) pen.drawImage(image, left, top, width, height, ...place);
      moves ||= plays;
    }
    return moves;
  }

  // One frame around all tiles of an exit.
  function drawExits({ x: left, y: top, tiles: { exits } }) {
    Object.assign(pen, { strokeStyle: gold, lineWidth: 1.5 * devicePixelRatio });
    pen.beginPath();
    for (const [x, y, exit] of exits.values()) {
      for (const [right, down] of [[0, -1], [1, 0], [0, 1], [-1, 0]]) {
        if (exits.get(`${x + right},${y + down}`)?.[2] === exit) continue;
        pen.moveTo(...toScreen(left + x + (right > 0), top + y + (down > 0)));
        pen.lineTo(...toScreen(left + x + (right >= 0), top + y + (down >= 0)));
      }
    }
    pen.stroke();
  }

  function drawLabels() {
    const taken = [];
    const size = 13 * devicePixelRatio;
    Object.assign(pen, { font: `600 ${size}px system-ui, sans-serif`, textAlign: "center", lineJoin: "round" });
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#000c", lineWidth: size / 4 });
    for (const [text, ...tile] of data.labels) {
      const [left, top] = toScreen(...tile);
      if (!isInView([left, top, 1, 1])) continue;
      const reach = pen.measureText(text).width / 2 + size / 2;
      const x = Math.min(Math.max(left, reach), canvas.width - reach);
      // Where another name is in the way, it moves by a line.
      const y = [top, top + size * 1.3, top - size * 1.3].find((line) =>
        taken.every(([a, b, other]) => Math.abs(a - x) >= reach + other || Math.abs(b - line) > size * 1.2));
      if (y === undefined) continue;
      taken.push([x, y, reach]);
      pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
    }
  }

  const isDetailed = () => view.scale >= leastDetailed * devicePixelRatio;

  function draw() {
    const areaOf = (part) => box(part.x, part.y, part.width, part.height);
    const seen = parts.filter((part) => isInView(areaOf(part)));
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingEnabled = view.scale < (isDetailed() ? 32 : 2);
    if (isWorld && picture("world")) pen.drawImage(picture("world"), ...box(0, 0, data.width, data.height));
    for (const part of isWorld && seen.length <= 150 ? seen : []) {
      const small = picture(`map-${part.slug}`);
      if (small) pen.drawImage(small, ...areaOf(part));
    }
    const detailed = isDetailed() ? seen.filter(tilesOf) : [];
    const seconds = animates && view.scale >= 16 * devicePixelRatio ? performance.now() / 1000 : null;
    let moves = false;
    for (let layer = 0; layer < thingLayer; ++layer) {
      for (const part of detailed) moves = drawLayer(part, layer, seconds) || moves;
    }
    detailed.forEach(drawExits);
    if (!isDetailed()) drawLabels();
    for (const [strokeStyle, width] of picked ? [["#000", 4], ["#fff", 2]] : []) {
      Object.assign(pen, { strokeStyle, lineWidth: width * devicePixelRatio });
      pen.strokeRect(...box(...picked));
    }
    clearTimeout(nextFrame);
    if (moves) nextFrame = setTimeout(redraw, 240);
  }

  // From the top down, as [name, page, isExit].
  function thingsOn([x, y]) {
    const part = parts.find((each) => x >= each.x && y >= each.y && x < each.x + each.width && y < each.y + each.height);
    if (!part) return [];
    const things = (isDetailed() && tilesOf(part)?.thingsAt.get(`${x - part.x},${y - part.y}`)) || [];
    return isWorld ? [...things, [`Map: ${part.title}`, `map/${part.slug}.html?at=${x - part.x},${y - part.y}`]] : things;
  }

  const exitOn = (tile) => thingsOn(tile).find(([, , isExit]) => isExit);

  function describe() {
    const things = picked ? thingsOn(picked) : [];
    const lines = things.slice(0, 10).map(([name, page]) =>
      (page ? element("a", { href: root + page }, name) : element("span", {}, name)));
    const note = picked ? `Tile ${picked.join(", ")}` : "Point at a tile. Gold frames are exits.";
    under.replaceChildren(...lines, element("small", {}, note));
  }

  function pick(tile) {
    if (`${tile}` === `${picked}`) return;
    picked = tile;
    canvas.style.cursor = exitOn(tile) ? "pointer" : "";
    describe();
    redraw();
  }

  const fittingScale = () => Math.min(canvas.width / data.width, canvas.height / data.height, 64 * devicePixelRatio);

  function moveTo(x, y, scale = view.scale) {
    const within = (number, least, most) => Math.min(Math.max(number, least), most);
    view.x = within(x, 0, data.width);
    view.y = within(y, 0, data.height);
    view.scale = within(scale, fittingScale(), 128 * devicePixelRatio);
    redraw();
  }

  function zoom(factor, [x, y] = [view.x, view.y]) {
    const before = view.scale;
    moveTo(view.x, view.y, before * factor);
    moveTo(x + ((view.x - x) * before) / view.scale, y + ((view.y - y) * before) / view.scale);
  }

  const fit = () => moveTo(data.width / 2, data.height / 2, 0);
  const pointAt = (event) => [
    view.x + (event.offsetX * devicePixelRatio - canvas.width / 2) / view.scale,
    view.y + (event.offsetY * devicePixelRatio - canvas.height / 2) / view.scale,
  ];
  const follow = (thing) => thing && location.assign(root + thing[1]);

  const fingers = new Map();
  let travelled = 0;
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    travelled = fingers.size > 0 ? Infinity : 0;
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
  };
  canvas.onpointermove = (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return isPinned || pick(pointAt(event).map(Math.floor));
    const spread = () => {
      const [a, b] = fingers.values();
      return b ? Math.hypot(a[0] - b[0], a[1] - b[1]) + 1 : 1;
    };
    const before = spread();
    const [right, down] = [event.clientX - last[0], event.clientY - last[1]];
    const tiles = devicePixelRatio / view.scale / fingers.size;
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    travelled += Math.hypot(right, down);
    moveTo(view.x - right * tiles, view.y - down * tiles, (view.scale * spread()) / before);
  };
  canvas.onpointercancel = (event) => fingers.delete(event.pointerId);
  canvas.onpointerup = (event) => {
    if (!fingers.delete(event.pointerId) || travelled > 6 || event.button !== 0) return;
    const tile = pointAt(event).map(Math.floor);
    const wasPicked = `${tile}` === `${picked}`;
    // A finger cannot hover, so its first tap only shows where an exit leads.
    if (wasPicked || event.pointerType === "mouse") follow(exitOn(tile));
    isPinned = !(isPinned && wasPicked);
    pick(tile);
  };
  canvas.onpointerleave = () => (isPinned = false);
  canvas.ondblclick = (event) => zoom(2, pointAt(event));
  canvas.onwheel = (event) => {
    // With all in view, the wheel goes on down the page.
    if (event.deltaY > 0 && view.scale <= fittingScale()) return;
    event.preventDefault();
    zoom(2 ** Math.max(-0.5, Math.min(0.5, -event.deltaY / (event.deltaMode ? 8 : 250))), pointAt(event));
  };
  canvas.onkeydown = (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    const factor = { "+": 2, "=": 2, "-": 0.5 }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" && picked) follow(exitOn(picked) ?? thingsOn(picked).find(([, page]) => page));
    if (step || factor) event.preventDefault();
    if (factor) zoom(factor, picked?.map((each) => each + 0.5));
    if (!step) return;
    const stride = (event.shiftKey ? 10 : 1) * (isDetailed() ? 1 : 10);
    const from = picked ?? [Math.floor(view.x), Math.floor(view.y)];
    pick([data.width, data.height].map((side, i) => Math.min(Math.max(from[i] + step[i] * stride, 0), side - 1)));
    if (!isInView(box(...picked))) moveTo(...picked);
  };

  const buttons = [["+", "Zoom in", () => zoom(2)], ["−", "Zoom out", () => zoom(0.5)], ["↔", "Show all", fit]]
    .map(([sign, name, onclick]) =>
      Object.assign(element("button", { type: "button", "aria-label": name, title: name }, sign), { onclick }));
  poster.replaceWith(canvas, element("div", { class: "zoom" }, ...buttons), under);
  const measure = () => {
    canvas.width = Math.round(frame.clientWidth * devicePixelRatio);
    canvas.height = Math.round(frame.clientHeight * devicePixelRatio);
    moveTo(view.x, view.y);
  };
  measure();
  fit();
  addEventListener("resize", measure);
  const arrival = /^(\d+),(\d+)$/.exec(wiki.asked.get("at") ?? "")?.slice(1).map(Number);
  if (arrival) {
    if (view.scale < 12 * devicePixelRatio) moveTo(...arrival, (isWorld ? 16 : 24) * devicePixelRatio);
    pick(arrival);
  }
  describe();
})();
