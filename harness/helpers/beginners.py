"""Right programs with beginners' habits, and the ways in which their machines save them. They are model-written.

The task: read a name on one line and two whole numbers on the next, and print `Hej NAME, svaret på A + B er SUM`.
`python3 harness/helpers/beginners.py DIR` writes the cases, and every program saved in every way."""
import io
import json
import sys
import unicodedata
import zipfile
from pathlib import Path

CASES = [("Ada", 20, 22), ("Søren Bo", -7, 3), ("Li", 0, 300000)]

PYTHON_READS = "name = input()\na, b = map(int, input().split())\n"
PYTHON_PRINTS = "print(f'Hej {name}, svaret på {a} + {b} er {a + b}')\n"
C_READS = 'char name[99]; int a, b;\nscanf("%[^\\n]", name); scanf("%d %d", &a, &b);\n'
C_PRINTS = 'printf("Hej %s, svaret på %d + %d er %d\\n", name, a, b, add(a, b));\n'
CPP_MAIN = ('int main() { string name; int a, b; getline(cin, name); cin >> a >> b;\n'
            'cout << "Hej " << name << ", svaret på " << a << " + " << b << " er " << add(a, b) << endl;\n%s}\n')
JAVA_MAIN = ('public static void main(String args[]) throws Exception {\n'
             'Scanner in = new Scanner(System.in);\n'
             'String name = in.nextLine(); int a = in.nextInt(), b = in.nextInt();\n'
             'System.out.println(%s + " " + name + ", svaret på " + a + " + " + b + " er " + (a + b)); }\n')
NODE_PRINTS = ("const [a, b] = lines[1].split(' ').map(Number)\n"
               "console.log(`Hej ${lines[0]}, svaret på ${a} + ${b} er ${add(a, b)}`)\n")
GO_MAIN = ('package main\nimport ("bufio"; "fmt"; "os"; "strings")\nfunc main() {\n'
           'in := bufio.NewReader(os.Stdin)\n'
           'name, _ := in.ReadString(10); var a, b int; fmt.Fscan(in, &a, &b)\n'
           'fmt.Printf("Hej %s, svaret på %d + %d er %d\\n", strings.TrimSpace(name), a, b, add(a, b)) }\n')
RUST_MAIN = ('use std::io::*;\nfn main() { let lines: Vec<String> = stdin().lock().lines().flatten().collect();\n'
             'let n: Vec<i64> = lines[1].split(" ").map(|w| w.parse().unwrap()).collect();\n'
             'println!("Hej {}, svaret på {} + {} er {}", lines[0], n[0], n[1], add(n[0], n[1])); }\n')

PROGRAMS = {
    "py-plain": {
        "Opgave 1 (final).py": "# Løsning\n" + PYTHON_READS + PYTHON_PRINTS + "exit()",
    },
    "py-data-file": {
        "main.py": PYTHON_READS + PYTHON_PRINTS.replace("f'Hej ", "open('hilsen.txt').read().strip(), f'"),
        "hilsen.txt": "Hej\n",
    },
    "py-keeps-a-log": {
        "hw.py": "import os\nlog = os.path.join(os.path.dirname(__file__), 'log.txt')\n"
                 "open(log, 'a').write('x')\nassert open(log).read() == 'x'\n"
                 + PYTHON_READS + PYTHON_PRINTS,
    },
    "py-danish-module": {
        "spil.py": "from blåbræt import *\n" + PYTHON_PRINTS, "blåbræt.py": PYTHON_READS,
    },
    "py-pauses": {
        "a.py": "import os, time\nos.system('cls')\ntime.sleep(0.2)\n" + PYTHON_READS + PYTHON_PRINTS,
    },
    "py-recurses": {
        "a.py": "import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 27)\n"
                "def add(a, b): return add(a + 1, b - 1) if b else a\n" + PYTHON_READS
                + "threading.Thread(target=lambda: "
                + PYTHON_PRINTS.replace("a + b", "add(a, b)").strip() + ").start()\n",
    },
    "py-database": {
        "a.py": "import getpass, logging, sqlite3\nlogging.basicConfig(filename='app.log')\n"
                "with sqlite3.connect('sums.db') as db: db.execute('create table sums (n)')\n"
                + PYTHON_READS + PYTHON_PRINTS,
    },
    "py-notebook": {
        "Untitled1.ipynb": json.dumps({"cells": [
            {"cell_type": "code", "source": source}
            for source in ("!pip install x", PYTHON_READS, PYTHON_PRINTS)]}),
    },
    "c-old-textbook": {
        "PROG1.C": "#include <stdio.h>\nmain() {\n" + C_READS + C_PRINTS
                   + 'system("pause"); }\nadd(a, b) { return a + b; }\n',
    },
    "c-global-in-header": {
        "main.c": '#include "Sum.h"\nint main() {\n' + C_READS + C_PRINTS + "}",
        "sum.h": "#include <stdio.h>\nint calls;\nint add(int a, int b);",
        "sum.c": '#include "sum.h"\nint add(int a, int b) { calls++; return a + b; }',
    },
    "c-big-local-array": {
        "a.c": "#include <stdio.h>\nint add(int a, int b) { volatile int all[5000000];\n"
               "for (int i = 0; i <= b; i++) all[i] = a + i;\nreturn all[b]; }\nint main() {\n"
               + C_READS + "fflush(stdin);" + C_PRINTS + "}",
    },
    "c-gets-and-math": {
        "a.c": "#include <math.h>\n#include <stdio.h>\n#define add(a, b) (int)round(a + pow(b, 1))\n"
               'int main() { char name[99]; int a, b; gets(name); scanf("%d%d", &a, &b);\n'
               + C_PRINTS + "}",
    },
    "cpp-includes-source": {
        "Source.cpp": '#include <iostream>\n#include "add.cpp"\nusing namespace std;\n'
                      + CPP_MAIN % "cin.get();", "add.cpp": "int add(int a, int b) { return a+b; }",
    },
    "cpp-visual-studio": {
        "App/App.cpp": '#include "pch.h"\nusing namespace std;\n' + CPP_MAIN % 'system("PAUSE");',
        "App/pch.h": "#pragma once\n#include <iostream>\nint add(int, int);\n",
        "App/pch.cpp": '#include "pch.h"\nint add(int a, int b) { return a + b; }\n', "App.sln": "",
    },
    "cpp-recurses": {
        "a.cc": "#include <iostream>\nusing namespace std;\nint add(int a, int b) {\n"
                "string step = to_string(b); return b ? add(a, stoi(step) - 1) + !step.empty() : a; }\n"
                + CPP_MAIN % "",
    },
    "java-renamed": {
        "bo_123_Hilsen-1.java": "import java.util.*;\npublic class Hilsen {\n" + JAVA_MAIN % '"Hej"' + "}",
    },
    "java-eclipse": {
        "src/opgave/Sum.java": "package opgave;\nimport java.util.*;\npublic class Sum {\n"
                               + JAVA_MAIN % 'new Scanner(new java.io.File("src/hej.txt")).next()' + "}",
        "src/hej.txt": "Hej", "src/module-info.java": "module opgave {}", "bin/opgave/Sum.class": "old",
    },
    "java-resource": {
        "src/Main.java": "import java.util.*;\npublic class Main {\n"
                         + JAVA_MAIN % 'new Scanner(Main.class.getResourceAsStream("hej.txt")).next()'
                         + "}", "src/hej.txt": "Hej",
    },
    "js-readline": {
        "script.js": "const lines = [], add = (a, b) => a + b\n"
                     "require('readline').createInterface({input: process.stdin, output: process.stdout})"
                     "\n.on('line', line => lines.push(line)).on('close', () => {\n" + NODE_PRINTS + "})",
    },
    "js-module": {
        "package.json": '{"type": "module"}', "add.js": "export default (a, b) => a + b",
        "index.js": "import fs from 'fs'\nimport add from './add.js'\n"
                    "const lines = fs.readFileSync(0, 'utf8').split('\\n')\n" + NODE_PRINTS,
    },
    "js-other-capitals": {
        "app.js": "const add = require('./Add')\n"
                  "const lines = require('fs').readFileSync(0, 'utf8').split('\\n')\n" + NODE_PRINTS,
        "add.js": "const add = (a, b) => b ? add(a + 1, b - 1) : a\nmodule.exports = add",
    },
    "go-two-files": {
        "main.go": GO_MAIN, "add.go": "package main\nfunc add(a, b int) int { return a + b }",
        "go.mod": "module hello\n\ngo 1.22.3\n",
    },
    "rust-cargo": {
        "Cargo.toml": '[package]\nname = "hej"\n', "target/debug/hej.d": "",
        "src/main.rs": "fn add(a: i64, b: i64) -> i64 { let unused = 0; a + b }\n" + RUST_MAIN,
    },
    "sh-temporary-file": {
        "opgave.sh": "#!/bin/bash\nread name\nread a b\nexpr $a + $b > sum.tmp\n"
                     'cat <<END\nHej $name, svaret på $a + $b er `cat sum.tmp`\nEND\nrm sum.tmp\n',
    },
    "sh-sources-a-file": {
        "run.sh": '. ./lib.sh\nread name; read a b\necho "Hej $name, svaret på $a + $b er $(add)"',
        "lib.sh": "add() {\n\techo $((a + b))\n}\n",
    },
}
SOURCE_ENDINGS = (".py", ".c", ".C", ".h", ".cpp", ".cc", ".java", ".js", ".go", ".rs", ".sh")


def zipped(files, host=3, flags=0):
    """Names may be bytes, which are stored as they are. `host` 0 is Windows, and flag 0x800 says UTF-8."""
    class Entry(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.comment, flags

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number, (name, contents) in enumerate(files.items()):
            entry = Entry(str(number))
            entry.create_system, entry.comment = host, name if isinstance(name, bytes) else name.encode()
            archive.writestr(entry, contents)
    return packed.getvalue()


def encoded(files, encoding):
    return {name: text.replace("\n", "\r\n").encode(encoding if name.endswith(SOURCE_ENDINGS) else "utf-8")
            for name, text in files.items()}


def as_windows_does(files):
    files = {**encoded(files, "cp1252"), "desktop.ini": b"", "Thumbs.db": b""}
    return {"Aflevering.ZIP": zipped({f"Ny mappe/{name}".replace("/", "\\").encode("cp850"): contents
                                      for name, contents in files.items()}, host=0)}


def as_macos_does(files):
    packed = {f"opgave 1/{name}": text for name, text in files.items()}
    packed.update({f"__MACOSX/opgave 1/._{Path(name).name}": b"\0\5\26\7" for name in files})
    return {"Arkiv.zip": zipped({unicodedata.normalize("NFD", name): text for name, text in packed.items()})}


def as_an_editor_does(files):
    first, text = next(iter(files.items()))
    litter = {f"{first}~": text, f"{first}.bak": text, f".history/{first}": text, ".vscode/launch.json": "{}",
              ".idea/workspace.xml": "", "README.md": "# Opgave"}
    return {**encoded(files, "utf-8-sig"), **{name: text.encode() for name, text in litter.items()}}


WAYS = {"windows": as_windows_does, "macos": as_macos_does, "editor": as_an_editor_does}


def write_class(folder, every_way):
    """Writes `cases` and `class`. Unless `every_way`, the programs take the ways by turns."""
    files = {}
    for number, (name, a, b) in enumerate(CASES):
        files[f"cases/{number}.in"] = f"{name}\n{a} {b}\n".encode()
        files[f"cases/{number}.ans"] = f"Hej {name}, svaret på {a} + {b} er {a + b}\n".encode()
    for number, (program, sources) in enumerate(PROGRAMS.items()):
        for way in WAYS if every_way else [list(WAYS)[number % len(WAYS)]]:
            files.update({f"class/{program}-{way}/{name}": saved for name, saved in WAYS[way](sources).items()})
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


if __name__ == "__main__":
    write_class(Path(sys.argv[1]), every_way=True)
