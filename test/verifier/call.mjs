// Calls a function of docs/verify.html once for each list of arguments on standard input, and prints the results.

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";

const page = readFileSync(new URL("../../docs/verify.html", import.meta.url), "utf8");
const [, script] = page.match(/<script>(.*?)<\/script>/s);
const called = new Function(`${script}; return ${process.argv[2]};`)();
const calls = await json(process.stdin);
process.stdout.write(JSON.stringify(calls.map((given) => called(...given))));
