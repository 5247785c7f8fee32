// Every word must be in a config's label. Labels, archs and LLVM versions are alternatives, as on the command line.
function archsNamed(word) {
  if (Object.hasOwn(data.groups, word)) return data.groups[word];
  return /^(gfx|sm_)/.test(word) ? data.archs.filter((arch) => arch.startsWith(word)) : null;
}

function parseFilter(text) {
  const [words, labels, archs, flavors] = [[], [], [], []];
  for (const term of text.toLowerCase().split(/\s+/).filter(Boolean)) {
    const named = term.replace(/^arch=/, "").split(",").map(archsNamed);
    if (term.startsWith("//")) labels.push(term.replace(/\.{1,3}$/, ""));
    else if (/^llvm=?\d[\d,]*$/.test(term)) flavors.push(...term.match(/\d+/g).map(Number));
    else if (named.every(Boolean)) archs.push(named.flat());
    else words.push(term);
  }
  const takesArch = (arch) => !archs.length || archs.flat().includes(arch);
  return {
    takesArch,
    takes(config) {
      const label = config.label.toLowerCase();
      return words.every((word) => label.includes(word)) && (!labels.length || labels.some((each) => label.startsWith(each)));
    },
    columns: columns
      .map((column) => ({ ...column, flavors: column.flavors.filter((each) => !flavors.length || flavors.includes(each)) }))
      .filter((column) => takesArch(column.arch) && column.flavors.length),
  };
}

function distance(a, b) {
  let above = [...Array(b.length + 1).keys()];
  for (const letter of a) {
    const next = [above[0] + 1];
    for (let at = 0; at < b.length; at++) next.push(Math.min(next[at] + 1, above[at + 1] + 1, above[at] + (letter !== b[at])));
    above = next;
  }
  return above.at(-1);
}

// The filter with each unknown word replaced by the nearest known one. An arch or a type is never taken for a typo.
function corrected(text) {
  const known = [...new Set(configs.flatMap((config) => config.label.toLowerCase().match(/\w+/g)))];
  return text.toLowerCase().replace(/\w+/g, (word) => {
    if (/\d|^(arch|llvm)$/.test(word) || archsNamed(word) || known.some((each) => each.includes(word))) return word;
    const [apart, nearest] = known.map((each) => [distance(word.slice(0, 100), each), each]).sort((a, b) => a[0] - b[0])[0] ?? [];
    return apart <= Math.min(2, word.length / 2) ? nearest : word;
  });
}

function whyEmpty({ filter, show }) {
  const chosen = parseFilter(filter);
  if (!configs.length) return ["The catalog has no config."];
  if (!chosen.columns.length) {
    return [`No column matches “${filter}”. This report has ${columns.map((each) => `${each.arch} (LLVM ${each.flavors.join(", ")})`).join(", ")}.`];
  }
  if (configs.some(chosen.takes)) return [`No cell${filter && ` that matches “${filter}”`} has ${show}.`];
  const guess = corrected(filter);
  const offer = make("button", { className: "link", onclick: () => go({ filter: guess }) }, guess);
  return [`No config matches “${filter}”.`, ...(configs.some(parseFilter(guess).takes) ? [" Did you mean ", offer, "?"] : [])];
}
