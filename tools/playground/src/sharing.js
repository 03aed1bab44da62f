// The ways in which a document leaves the playground: as a link, as its files, or as a page.

import { strToU8, zipSync } from "fflate";
import { html, inputById } from "../../report/page/dom.js";
import { linkTo } from "./address.js";
import { download } from "./files.js";
import { spellFlags, spellSeed } from "./flags.js";
import { spellLink } from "./link.js";
import { tell } from "./notice.js";

/** @import {OpenDocument} from "./document.js" */

// An archive cannot put a file at such a path.
const LEAVES_FOLDER = /^(?:[a-z]:)?\/|\.\.\//i;

/** @type {(doc: OpenDocument, isPredicting: boolean) => Promise<void>} */
export async function copyLink(doc, isPredicting) {
  const { noun } = doc.language;
  const hash = spellLink(linkTo(doc, isPredicting));
  if (!hash) return tell(`This ${noun} is too long for a link. Use Save ${noun}, and send the file.`);
  const address = location.href.split("#")[0] + hash;
  const box = html("input", { id: "link", readonly: "", value: address, "aria-label": "The link" });
  const isCopied = await navigator.clipboard?.writeText(address).then(
    () => true,
    () => false,
  );
  const missing = doc.listLevels().flatMap(({ name }) => (doc.files.has(name) ? [name] : []));
  tell(
    isCopied ? `Copied a link to this ${noun} and step. ` : `Copy this link to the ${noun} and its step. `,
    missing.length > 0 ? `It does not hold ${missing.join(" or ")}. ` : "",
    location.protocol === "file:"
      ? "On another machine, put what follows its # after the address of the playground there. "
      : "",
    box,
  );
  if (!isCopied) inputById("link").select();
}

/** With levels it saves one archive, since a browser may refuse or rename a second download. @param {OpenDocument} doc */
export function saveSource(doc) {
  const { stem, text, flags, seed, language } = doc;
  const name = language.lints ? `${stem}.cpp` : `${stem}.yaml`;
  const levels = doc.listLevels();
  const present = levels.flatMap(({ name: path, data }) =>
    data === undefined || LEAVES_FOLDER.test(path) ? [] : [[path, typeof data === "string" ? strToU8(data) : data]],
  );
  if (present.length === 0) download(name, text, language.lints ? "text/x-c++src" : "application/yaml");
  else download(`${stem}.zip`, zipSync(Object.fromEntries([[name, strToU8(text)], ...present])), "application/zip");

  const missing = levels.map((level) => level.name).filter((wanted) => !present.some(([path]) => path === wanted));
  const command = ["actorlife run", /\s/.test(name) ? `"${name}"` : name, ...spellFlags(flags), ...spellSeed(seed)];
  tell(
    present.length === 0
      ? `Saved ${name}. `
      : `Saved ${stem}.zip, which holds the scenario and its levels. Unpack it. `,
    missing.length > 0 ? `It also needs ${missing.join(" and ")}. ` : "",
    "The installed command gives this run with ",
    html("code", {}, [command.join(" ")]),
  );
}

/** @param {OpenDocument} doc */
export function savePage({ run, stem }) {
  if (run?.shown) download(`${stem}.html`, run.shown.page, "text/html");
  else tell("There is no page to save until this runs.");
}
