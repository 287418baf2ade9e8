import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";
import { tighten } from "./tighten.js";

/**
 * The API as TypeScript.
 * @param {import("openapi-typescript").OpenAPI3} document
 */
export async function apiTypes(document) {
  tighten(document);
  const types = await openapiTS(document, {
    arrayLength: true,
    defaultNonNullable: false,
    transform: ({ format }) => (format === "binary" ? ts.factory.createTypeReferenceNode("Blob") : undefined),
  });
  return astToString(types);
}
