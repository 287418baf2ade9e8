/** @import { MessagePattern, PageMessages } from "../../web/js/api/types.js" */

/**
 * Each message's id with the names of its variables, as TypeScript.
 * @param {PageMessages} pack
 */
export function messageTypes({ messages }) {
  const fields = Object.entries(messages).map(([id, pattern]) => {
    const names = [...new Set(variablesOf(pattern))].sort().map((name) => `"${name}"`);
    return `  "${id}": ${names.join(" | ") || "never"};\n`;
  });
  return `export interface MessageVariables {\n${fields.join("")}}\n`;
}

/**
 * @param {MessagePattern} pattern
 * @returns {string[]}
 */
function variablesOf(pattern) {
  return pattern.flatMap((part) => {
    if (typeof part === "string") return [];
    return "variable" in part ? [part.variable] : [part.select, ...Object.values(part.variants).flatMap(variablesOf)];
  });
}
