// Compares a JSON value with a type of the page, as the TypeScript compiler reads it. Keys beyond the type's are allowed.
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const ROOT = fileURLToPath(new URL("../../web/src", import.meta.url));
const files = readdirSync(ROOT, { recursive: true, encoding: "utf8" })
  .filter((path) => basename(path) === "types.ts")
  .map((path) => join(ROOT, path));
const program = ts.createProgram(files, { strict: true, lib: ["lib.es5.d.ts"], types: [] });
const checker = program.getTypeChecker();

const declared = new Map<string, ts.Type>();
for (const file of files) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
  for (const symbol of checker.getExportsOfModule(module))
    declared.set(`${basename(dirname(file))}.${symbol.name}`, checker.getDeclaredTypeOfSymbol(symbol));
}

function fitsPrimitive(value: unknown, type: ts.Type): boolean {
  if (type.isLiteral()) return value === type.value;
  return [value === null ? "null" : typeof value, typeof value === "boolean" && `${value}`].includes(
    checker.typeToString(type),
  );
}

function compare(value: unknown, type: ts.Type, path: string): string[] {
  if (type.flags & (ts.TypeFlags.Unknown | ts.TypeFlags.TypeParameter)) return [];
  const wrong = () => [
    `${path} is ${JSON.stringify(value)?.slice(0, 200)}, not ${checker.typeToString(type)}`,
  ];
  if (type.isUnion()) {
    // The first member that fits ends the search. If none does, the nearest tells most.
    let nearest: string[] | undefined;
    for (const member of type.types) {
      const found = compare(value, member, path);
      if (found.length === 0) return [];
      if (found[0]?.startsWith(`${path}.`) && found.length < (nearest?.length ?? Infinity)) nearest = found;
    }
    return nearest ?? wrong();
  }
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
    return fitsPrimitive(value, type) ? [] : wrong();
  if (typeof value !== "object" || value === null || Array.isArray(value) !== checker.isArrayLikeType(type))
    return wrong();
  if (Array.isArray(value)) {
    const items = checker.getTypeArguments(type as ts.TypeReference);
    if (checker.isTupleType(type) && items.length !== value.length) return wrong();
    return value.flatMap((item, index) =>
      compare(item, (items[index] ?? items[0]) as ts.Type, `${path}[${index}]`),
    );
  }
  const each = type.getStringIndexType();
  if (each) return Object.entries(value).flatMap(([key, item]) => compare(item, each, `${path}.${key}`));
  return type
    .getProperties()
    .flatMap((key) =>
      compare(Reflect.get(value, key.name), checker.getTypeOfSymbol(key), `${path}.${key.name}`),
    );
}

/** `name` is FOLDER.TYPE, such as "marnon.Odds". */
export function mismatches(name: string, value: unknown): string[] {
  const type = declared.get(name);
  if (!type) throw new Error(`no types.ts exports ${name}`);
  return compare(value, type, name.slice(name.indexOf(".") + 1));
}
