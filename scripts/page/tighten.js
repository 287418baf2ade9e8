// Every place where the OpenAPI document says less than the server does. Each amendment changes nothing once the
// document says as much itself, and can then be deleted.

/** @typedef {Record<string, any>} Json */

/** The fields whose innermost arrays hold two numbers. */
const PAIRS = ["centre", "corners", "rivers", "interval", "damage_interval"];

/** @param {Json} document */
export function tighten({ paths, components: { schemas } }) {
  requireNullsInReplies(paths, schemas);
  enumerateRules(schemas);
  measurePairs(schemas);
}

/**
 * Many a nullable field of a reply is marked optional, though it is always sent.
 * @param {Json} paths
 * @param {Json} schemas
 */
function requireNullsInReplies(paths, schemas) {
  const operations = Object.values(paths).flatMap(Object.values);
  const inRequests = reachable(
    operations.map(({ requestBody }) => requestBody),
    schemas,
  );
  for (const schema of reachable(schemas, schemas)) {
    if (!schema.properties || inRequests.has(schema)) continue;
    for (const [name, field] of Object.entries(schema.properties)) {
      const isNullable = (field.oneOf ?? [field]).some((/** @type {Json} */ { type }) => type?.includes("null"));
      if (isNullable) schema.required = [...(schema.required ?? []), name];
    }
  }
}

/**
 * A request's `rule` is given as a pattern, such as `^duel_(attack|defense)$`, where TypeScript needs a list.
 * @param {Json} schemas
 */
function enumerateRules(schemas) {
  for (const { properties } of reachable(schemas.EvalRequest, schemas)) {
    const [, stem, endings = ""] = /^\^(\w+)(?:\((.+)\))?\$$/.exec(properties?.rule?.pattern) ?? [];
    if (stem) properties.rule.enum ??= endings.split("|").map((ending) => stem + ending);
  }
}

/**
 * A point or an interval is given as an array of any length.
 * @param {Json} schemas
 */
function measurePairs(schemas) {
  const fields = [...reachable(schemas, schemas)].flatMap(({ properties }) => PAIRS.map((name) => properties?.[name]));
  for (let array of fields.filter((field) => field?.items)) {
    while (array.items.items) array = array.items;
    Object.assign(array, { minItems: 2, maxItems: 2 });
  }
}

/**
 * Every object in `root`, and in the schemas that it refers to.
 * @param {Json} root
 * @param {Json} schemas
 */
function reachable(root, schemas) {
  const found = new Set([root]);
  for (const node of found) {
    const children = node.$ref ? [schemas[node.$ref.split("/").at(-1)]] : Object.values(node);
    for (const child of children) if (child && typeof child === "object") found.add(child);
  }
  return found;
}
