import type { Declaration } from "../checks/declarations.js";
import { anchorsOf } from "../checks/links.js";
import type { Item } from "./api.js";
import type { Member } from "./signature.js";
import { fileOf, TOPICS, type Topic, topicOf } from "./topics.js";

const NOTICE = "<!-- Written by `npm run reference` from the doc comments in engine/. Edit those. -->";

interface Page {
  readonly topic: Topic;
  readonly exports: Item[];
  readonly others: Item[];
}

/** The reference's Markdown, by file name. */
export function renderPages(items: readonly Item[]): Record<string, string> {
  const sorted = items.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  const pages = TOPICS.map((topic): Page => {
    const own = sorted.filter(({ declaration }) => topicOf(declaration.path) === topic);
    return { topic, exports: own.filter(isExported), others: own.filter((item) => !isExported(item)) };
  }).filter(({ exports, others }) => exports.length + others.length > 0);
  const links = new Links(pages);
  return Object.fromEntries([
    ["README.md", renderIndex(pages, links)],
    ...pages.map((page) => [fileOf(page.topic), renderPage(page, links)]),
  ]);
}

/** Where each item's heading is. */
class Links {
  readonly #byDeclaration = new Map<Declaration, string>();

  constructor(pages: readonly Page[]) {
    for (const { topic, exports, others } of pages) {
      const items = [...exports, ...others];
      const headings = [topic.title, ...items.map(({ name }) => name)].map((text) => `# ${text}`);
      const [, ...anchors] = anchorsOf(headings.join("\n"));
      items.forEach(({ name, declaration }, index) => {
        this.#byDeclaration.set(declaration, `[\`${name}\`](${fileOf(topic)}#${anchors[index]})`);
      });
    }
  }

  to(declarations: readonly Declaration[]): string {
    return declarations.map((declaration) => this.#byDeclaration.get(declaration)).join(", ");
  }
}

function renderIndex(pages: readonly Page[], links: Links): string {
  const entries = [...new Set(pages.flatMap(({ exports }) => exports.flatMap((item) => item.entries)))].sort();
  return paragraphs(
    NOTICE,
    "# Reference",
    "Every name that the package exports, by entry point. The [guides](../../README.md#manual) teach their use.",
    ...entries.flatMap((entry) => [
      `## ${entry}`,
      ...pages.map(({ topic, exports }) => {
        const given = exports.filter((item) => item.entries.includes(entry)).map((item) => item.declaration);
        return given.length > 0 && `**[${topic.title}](${fileOf(topic)}):** ${links.to(given)}`;
      }),
    ]),
  );
}

function renderPage({ topic, exports, others }: Page, links: Links): string {
  const guides = topic.guides.map((guide) => `[${guide}](../${guide}.md)`).join(", ");
  return paragraphs(
    NOTICE,
    `# ${topic.title}`,
    `Part of the [reference](README.md). Guides: ${guides}.`,
    links.to(exports.map((item) => item.declaration)),
    ...[...exports, ...others].map((item) => renderItem(item, links).trimEnd()),
  );
}

function renderItem(item: Item, links: Links): string {
  const { name, head, doc, members, bases, uses } = item;
  return paragraphs(
    `## ${name}`,
    doc,
    `\`\`\`ts\n${head}\n\`\`\``,
    members.length > 0 && ["| Member | Meaning |", "| --- | --- |", ...members.map(renderRow)].join("\n"),
    [
      originOf(item),
      bases.length > 0 && `It also has the members of ${links.to(bases)}.`,
      uses.length > 0 && `See ${links.to(uses)}.`,
    ]
      .filter(Boolean)
      .join(" "),
  );
}

function originOf({ entries, isTypeOnly, declaration }: Item): string {
  const source = `[source](../../${declaration.path})`;
  if (entries.length === 0) return `Not exported: it shows in the signatures of others (${source}).`;
  const from = entries.map((entry) => `\`${entry}\``).join(" and ");
  return `From ${from}${isTypeOnly ? ", as a type only" : ""} (${source}).`;
}

function renderRow({ signatures, doc }: Member): string {
  const cells = [signatures.map(asCode).join("<br>"), doc.replace(/\n{2,}/g, "<br>").replaceAll("\n", " ")];
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

/** A template literal type has backticks of its own. */
function asCode(text: string): string {
  return text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``;
}

function isExported({ entries }: Item): boolean {
  return entries.length > 0;
}

function paragraphs(...parts: (string | false)[]): string {
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
