// Makes the calls of one case on a student's files, which are its arguments, and replies with their values.
// calls/wire.h has the format.
"use strict";
const fs = require("fs"), path = require("path"), url = require("url"), vm = require("vm");
const {types} = require("util");

const MAX_DEPTH = 100, MAX_SIZE = 2000000, TRACE_CHARACTERS = 2000;
const PRELUDE = ".judge/prelude.js", MARK = "\x1e\x1f\x1e";
const exit = process.exit.bind(process), globalEval = eval;
const builtIn = new Set(Object.getOwnPropertyNames(globalThis));

class Unanswered {
  constructor(kind, names, message) { Object.assign(this, {kind, names, message}); }
}

class Unwritable {
  constructor(reason) { this.reason = reason; }
}

function send(descriptor, string) {
  for (let bytes = Buffer.from(string); bytes.length;) {
    try {
      bytes = bytes.subarray(fs.writeSync(descriptor, bytes));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

const text = (string, letter = "s") => letter + Buffer.from(string).toString("hex");
const isObject = value => Object(value) === value;
const described = value =>
  text(typeof value === "function" ? "a function" : `an object of type ${value?.constructor?.name ?? typeof value}`, "o");

// A plain object is a map. NaN and the infinities are written as C reads them.
function written(top) {
  const words = [], open = [];
  let room = MAX_SIZE;
  function add(word, size) {
    if ((room -= size) < 0) throw new Unwritable("a value too large to compare");
    words.push(word);
  }
  function putItems(letter, value, count, items) {
    if (open.includes(value)) throw new Unwritable("a value that contains itself");
    if (open.length === MAX_DEPTH && count) throw new Unwritable(`a value nested more than ${MAX_DEPTH} deep`);
    add(letter + count, 1);
    open.push(value);
    for (const item of items) letter === "m" ? item.forEach(part => put(part)) : put(item);
    open.pop();
  }
  function put(value) {
    if (value === null || value === undefined) add("n", 1);
    else if (typeof value === "boolean") add(value ? "t" : "f", 1);
    else if (typeof value === "bigint" || Number.isSafeInteger(value)) add(`i${value}`, `i${value}`.length);
    else if (typeof value === "number") add(`d${value}`, 6);
    else if (typeof value === "string") add(text(value.slice(0, MAX_SIZE)), 1 + value.length);
    else if (Array.isArray(value) || types.isTypedArray(value)) putItems("l", value, value.length, value);
    else if (types.isSet(value)) putItems("e", value, value.size, value);
    else if (types.isMap(value)) putItems("m", value, value.size, value);
    else if (typeof value === "object" && [null, Object.prototype].includes(Object.getPrototypeOf(value)))
      putItems("m", value, Object.keys(value).length, Object.entries(value));
    else add(described(value), 20);
  }
  try {
    put(top);
  } catch (error) {
    return error instanceof Unwritable ? text(error.reason, "o") : described(top);
  }
  return words.join(" ");
}

// Without this file's frames and Node's, and with the student's own names for the files.
function traceOf(error) {
  const lines = String(error?.stack ?? error).split("\n").filter(line => !/^ +at .*(node:|\.judge\/)/.test(line));
  return lines.join("\n").split("file://").join("").split(`${process.cwd()}/`).join("").split(".judge-").join("")
    .slice(0, TRACE_CHARACTERS) + "\n";
}

function isMadeByNew(error) {
  const [, file, line, column] = /\n +at (?:[^(\n]*\()?(?:file:\/\/)?([^\n]*?):(\d+):(\d+)/.exec(error.stack) ?? [];
  return file !== __filename && fs.existsSync(file ?? "") &&
    /^(new )?\w*Error\(/.test(fs.readFileSync(file, "utf8").split("\n")[line - 1]?.slice(column - 1));
}

function namesOf(error) {
  if (!isObject(error)) return [`a ${typeof error}`];
  const names = /^Maximum call stack/.test(error.message) ? ["StackOverflow"] : [];
  for (let kind = error; !names.includes("StackOverflow") && (kind = Object.getPrototypeOf(kind));)
    names.push(String(kind.constructor?.name));
  if (isMadeByNew(error)) names.push("(on purpose)");
  return typeof error.name === "string" && Object.hasOwn(error, "name") ? [error.name, ...names] : names;
}

// What is missing may be the machine's fault, which the judge tells from how a program ends.
function crashIfMissing(error) {
  if (!/MODULE_NOT_FOUND|ERR_REQUIRE_ESM/.test(error?.code)) return;
  send(2, traceOf(error));
  exit(1);
}

// Where names are looked for: what the case has assigned, then each file's top level and exports.
const assigned = Object.create(null), places = [];

function ownValue(name) {
  if (name in assigned) return assigned[name];
  for (const place of places) {
    const value = place(name);
    if (value !== undefined) return value;
  }
  return undefined;
}

function exported(exports, name) {
  for (const holder of [exports, exports?.default]) {
    if (typeof holder === "function" && holder.name === name) return holder;
    if (isObject(holder) && Object.hasOwn(holder, name) && name !== "default") return holder[name];
  }
  return undefined;
}

function topLevel(evaluate, name) {
  try {
    const value = evaluate(name);
    return builtIn.has(name) && value === globalThis[name] ? undefined : value;
  } catch {
    return undefined;
  }
}

const declared = new Set();
let loadFailure;

async function load(file) {
  const source = fs.readFileSync(file, "utf8");
  for (const [, name] of source.matchAll(/\b(?:function\*?|class|const|let|var)\s+([\p{L}\w$]+)/gu)) declared.add(name);
  globalThis.judgeSees = (evaluate, own) =>
    places.push(name => (own ? exported(own.exports, name) : undefined) ?? topLevel(evaluate, name));
  const before = places.length;
  try {
    const isModule = file.endsWith(".mjs") || /^\s*(import\s*[^(\s]|export\b|await\b)/m.test(source.replace(/^.*?module\); /, ""));
    const exports = isModule ? await import(url.pathToFileURL(file)) : await required(file);
    places.splice(before, 0, name => exported(exports, name));
  } catch (error) {
    crashIfMissing(error);
    loadFailure ??= error;
    if (places.length > before) return;
    send(2, traceOf(error));
    exit(1);
  }
}

// Wrapped, since exports that have a `then` would be waited for.
async function required(file) {
  try {
    return {default: require(path.resolve(file))};
  } catch (error) {
    if (error?.code !== "ERR_REQUIRE_ESM") throw error;
    return import(url.pathToFileURL(file));
  }
}

// The prelude and expressions see the student's names as globals.
function shareNames() {
  for (const name of declared)
    if (!(name in globalThis) && ownValue(name) !== undefined)
      Object.defineProperty(globalThis, name, {get: () => ownValue(name), set(value) { assigned[name] = value; }});
}

function evaluate(code) {
  const scope = new Proxy(assigned, {
    has: (_, name) => ownValue(name) !== undefined,
    get: (_, name) => typeof name === "string" ? noteUse(name) ?? ownValue(name) : undefined,
  });
  let compiled;
  try {
    compiled = globalEval(`(function (judgeScope) { with (judgeScope) return (${code}\n); })`);
  } catch {
    throw new Unanswered("u", [], `${code} is not a JavaScript expression`);
  }
  try {
    return compiled(scope);
  } catch (error) {
    const [, name] = /^(\S+) is not defined$/.exec(error?.message) ?? [];
    throw name && code.split(/[^\p{L}\w$]/u).includes(name) ? missing(name) : error;
  }
}

// `name` and `message` are for the reply. `made` has the names whose values the student's code has made, and
// `usesWork` says whether this statement has used that code yet.
const state = {name: "-", message: "", made: new Set(), usesWork: false};

function noteUse(name) {
  state.usesWork ||= state.made.has(name) || !(name in assigned);
}

// What is declared after the place where its file failed was never defined, and the failure is the reason.
function missing(...names) {
  state.name = "-";
  if (loadFailure && names.some(name => declared.has(name))) return loadFailure;
  return new Unanswered("m", [...declared].filter(name => typeof ownValue(name) === "function"), names[0]);
}

function find(names, mayBeBuiltIn) {
  for (const name of names) {
    const value = ownValue(name);
    if (value === undefined && !(name in assigned)) continue;
    state.name = name;
    return value;
  }
  state.name = "-";
  if (mayBeBuiltIn && builtIn.has(names[0])) return globalThis[names[0]];
  throw missing(...names);
}

function member(holder, names) {
  state.name = names.find(name => name in Object(holder)) ?? "-";
  if (state.name !== "-") return holder[state.name];
  const own = Object(holder), kind = Object.getPrototypeOf(own) ?? {};
  throw new Unanswered("m", [own, kind].flatMap(Object.getOwnPropertyNames), "");
}

function takeValue(words) {
  const word = words.next().value, letter = word[0], contents = word.slice(1);
  if ("luem".includes(letter)) {
    const items = Array.from({length: contents * (letter === "m" ? 2 : 1)}, () => takeValue(words));
    if (letter !== "m") return letter === "e" ? new Set(items) : items;
    const entries = items.flatMap((key, i) => i % 2 ? [] : [[key, items[i + 1]]]);
    return entries.every(([key]) => typeof key === "string" || Number.isInteger(key))
      ? Object.fromEntries(entries) : new Map(entries);
  }
  if (letter === "i") return Number.isSafeInteger(Number(contents)) ? Number(contents) : BigInt(contents);
  if (letter === "d") return Number(contents.replace("inf", "Infinity"));
  if ("ntf".includes(letter)) return letter === "n" ? null : letter === "t";
  const string = Buffer.from(contents, "hex").toString();
  if (letter === "s") return string;
  return letter === "x" ? evaluate(string) : noteUse(string) ?? find([string], true);
}

function call(callee, holder, values) {
  if (typeof callee !== "function") throw new TypeError(`${state.name} is not a function`);
  const source = Function.prototype.toString.call(callee);
  if (callee.length > values.length || (callee.length < values.length && /^[^=.)]*\)/.test(source) &&
      !/\barguments\b|\[native code\]|^class\b/.test(source)))
    state.message = `it takes ${callee.length} parameter${callee.length === 1 ? "" : "s"}`;
  const constructs = /^class\b/.test(source) || (!holder && /^[A-Z]/.test(state.name) && callee.prototype);
  return constructs ? new callee(...values) : callee.apply(holder, values);
}

async function answer(line) {
  const words = line.split(" ").values();
  const [form, target, receiver, name, respelled, count] = Array.from({length: 6}, () => words.next().value);
  state.usesWork = false;
  const values = Array.from({length: count}, () => words.next() && takeValue(words));
  let value = values[0];
  if (form !== "v") {
    const holder = receiver === "-" ? undefined : find([receiver], true);
    // String(jar) looks at the student's work. parseInt("1") must not stand in for it.
    value = receiver === "-" ? find([name, respelled], state.usesWork) : member(holder, [name, respelled]);
    if (form === "c") value = call(value, holder, values);
  }
  if (types.isPromise(value)) value = await value;
  if (target !== "-") {
    assigned[target] = value;
    state.made[form !== "v" || state.usesWork ? "add" : "delete"](target);
    return typeof value === "boolean" ? written(value) : described(value);
  }
  if (form !== "c" || !types.isGeneratorObject(value) || value[Symbol.asyncIterator]) return written(value);
  const items = [];
  for (const item of value) if (items.push(item) === MAX_SIZE) break;
  return written(items);
}

async function replyTo(line) {
  Object.assign(state, {name: "-", message: ""});
  try {
    return ["r", await answer(line), state.message, ""];
  } catch (error) {
    if (error instanceof Unanswered) return [error.kind, written(error.names), error.message, ""];
    crashIfMissing(error);
    if (loadFailure && / before initialization$/.test(error?.message)) error = loadFailure;
    return ["e", written(namesOf(error)), String(error?.message ?? error).slice(0, TRACE_CHARACTERS), traceOf(error)];
  }
}

function runPrelude() {
  try {
    vm.runInThisContext(fs.readFileSync(PRELUDE, "utf8"), "prelude");
    places.push(name => topLevel(globalEval, name));
  } catch (error) {
    send(3, `u - n ${text(`the prelude failed: ${error}`)} s\n`);
    exit(0);
  }
}

async function main() {
  const lines = fs.readFileSync(0, "utf8").split("\n").slice(0, -2), files = process.argv.splice(2);
  if (fs.existsSync(PRELUDE)) runPrelude();
  const ofPrelude = places.splice(0);
  // The student's own program may end itself, or fail later for want of input.
  process.exit = () => { throw new Error("the program ended"); };
  process.on("uncaughtException", () => {});
  // A browser's. The answers run out, as input does, for a program that asks until it gets a good one.
  let answers = 100;
  globalThis.alert ??= () => {};
  globalThis.prompt ??= () => {
    if (!globalThis.judgeIsLoading || answers-- <= 0) throw ReferenceError("there is nobody to answer a prompt");
    return "";
  };
  globalThis.judgeIsLoading = true;
  for (const file of files) await load(file);
  globalThis.judgeIsLoading = false;
  process.exit = exit;
  shareNames();
  places.push(...ofPrelude);
  let status = 0;
  for (const line of lines) {
    send(1, MARK);
    const [kind, value, message, trace] = await replyTo(line);
    send(3, `${kind} ${state.name} ${value} ${text(message)} ${text(trace)}\n`);
    send(2, trace);
    status = trace ? 1 : status;
  }
  exit(status);
}

main();
