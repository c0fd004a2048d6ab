// Reports where a program is, every few milliseconds. interface/flavour.h has the format. A loop never lets a timer
// of its own thread run, so another thread pauses it as a debugger would.
"use strict";
const {Worker, isMainThread, workerData} = require("worker_threads");

const SAMPLE_MILLISECONDS = 4, MOST_FRAMES = 60;

function takeSamples() {
  const session = new (require("inspector").Session)(), files = new Map();
  const awaitSample = () => setTimeout(() => session.post("Debugger.pause"), SAMPLE_MILLISECONDS);
  session.connectToMainThread();
  // The driver of calls loads a copy of each file, under such a name.
  session.on("Debugger.scriptParsed", ({params: {scriptId, url}}) =>
    files.set(scriptId, (url.startsWith("file:") ? require("url").fileURLToPath(url) : url).replace("/.judge-", "/")));
  session.on("Debugger.paused", ({params: {callFrames}}) => {
    const lines = callFrames.slice(0, MOST_FRAMES).map(({location}, depth) =>
      `@judge\t${depth}\t${location.lineNumber + 1}\t${files.get(location.scriptId)}\t\n`);
    require("fs").writeSync(2, `\n@judge sample\n${lines.join("")}`);
    session.post("Debugger.resume", awaitSample);
  });
  session.post("Debugger.enable", awaitSample);
  setInterval(() => {}, 1000);
}

if (isMainThread)
  new Worker(__filename, {workerData: __filename}).unref();
else if (workerData === __filename)
  takeSamples();
