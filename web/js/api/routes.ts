// Reads from the generated schema what each route takes and gives.

import type { paths } from "./schema.js";

type Routes = { [Full in keyof paths as Full extends `/api/v1${infer Path}` ? Path : never]: paths[Full] };

export type Method = "get" | "post" | "put" | "patch" | "delete";

/** The paths that answer a method. */
type PathOf<M extends Method> = {
  [Path in keyof Routes]: Routes[Path][M] extends undefined ? never : Path;
}[keyof Routes];

type Operation<M extends Method, Path extends PathOf<M>> = NonNullable<Routes[Path][M]>;

/** What goes into a route's address: its `path` parts and its `query`. */
export type Address<M extends Method, Path extends PathOf<M>> = Omit<
  Operation<M, Path>["parameters"],
  "header" | "cookie"
>;

type Body<M extends Method, Path extends PathOf<M>> =
  Operation<M, Path> extends { requestBody: { content: infer Content } } ? Content[keyof Content] : never;

export interface Delivery {
  signal?: AbortSignal;
  /** The server takes this request twice as once, so a lost one is sent again. */
  repeatable?: boolean;
}

type Options<M extends Method, Path extends PathOf<M>> = Address<M, Path> &
  ([Body<M, Path>] extends [never] ? {} : { body: Body<M, Path> }) &
  Delivery;

/** A last argument that can be left out when nothing in it is required. */
type IfNeeded<T> = {} extends T ? [options?: T] : [options: T];

type Success<Responses> = Responses[Exclude<keyof Responses, "default">];

type Content<M extends Method, Path extends PathOf<M>, Media extends string> =
  Success<Operation<M, Path>["responses"]> extends { content: Record<Media, infer Value> } ? Value : undefined;

export type Call<M extends Method> = <Path extends PathOf<M>>(
  path: Path,
  ...options: IfNeeded<Options<M, Path>>
) => Promise<Content<M, Path, "application/json">>;

export type Link = <Path extends PathOf<"get">>(path: Path, ...address: IfNeeded<Address<"get", Path>>) => string;

export type Stream = <Path extends PathOf<"post">>(
  path: Path,
  options: Options<"post", Path>,
) => AsyncIterable<Content<"post", Path, "application/jsonl">>;
