"""Right programs that rest on their author's compiler, IDE or Windows. They are model-written.

Each doubles the number that it reads. It is a folder, or else one file whose name follows the | in its key."""
import json

STDIO = "#include <stdio.h>\n"
STD = "#include <iostream>\nusing namespace std;\n"
C_BODY = 'int n; scanf("%d", &n); printf("%d\\n", 2 * n);'
CPP_BODY = "int n; cin >> n; cout << 2 * n << endl;"
C_MAIN = f"int main(void) {{ {C_BODY} return 0; }}\n"
CPP_MAIN = f"int main() {{ {CPP_BODY} }}\n"
JAVA_BODY = "System.out.println(2 * new java.util.Scanner(System.in).nextInt());"
RUST_READS = "let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();\n"
RUST_MAIN = "fn main() { " + RUST_READS + 'let n: i32 = s.trim().parse().unwrap(); println!("{}", %s); }\n'
GO_MAIN = 'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(%s) }\n'
NODE_INPUT = "require('fs').readFileSync(0, 'utf8')"


def c_main(value, before="", body=""):
    return STDIO + before + C_MAIN.replace("printf", body + " printf").replace("2 * n", value)


def cpp_main(value, before="", body=""):
    return STD + before + CPP_MAIN.replace("cout", body + " cout").replace("2 * n", value)


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


C_PROGRAMS = {
    "bare return|a.c": STDIO + f"int main() {{ {C_BODY} return; }}",
    "old-style main|a.c": STDIO + f"main(count, words) int count; char **words; // {{\n{{ {C_BODY} return; }}",
    "void main|a.c": STDIO + f"void main(void);\nvoid main(void) {{ {C_BODY} if (n > 0) return; }}",
    "errors since GCC 14|a.c": c_main("twice(n)", "unused(a);\nstatic two = 2;\nvoid none() { return 1; }\n"
                                      "int some() { return; }\n", "long at = &n; char *bytes = &n;")
    + "twice(n) { return two * n; }",
    "keywords since C23|a.c": c_main("f(n)", "typedef enum { false, true } bool;\nint f();\nint nullptr = 2;\n")
    + "int f(int n) { return nullptr * n; }",
    "C23|a.c": c_main("(doubles ? 2 : 1) * n", "bool doubles = true;\n", "int class = 0; char *p = (void *)0;"),
    "own getline|a.c": c_main("getline(n, 2)", "int getline(int a, int b) { return a * b; }\n"),
    "global y1|a.c": c_main("y1 * index * n", "#include <math.h>\n#include <string.h>\nint y1 = 2, index = 1;\n"),
    "max of Visual C|a.c": c_main("max(n, n) + min(n, n)", "#include <stdlib.h>\n"),
    "lost inner result|a.c": c_main("add(n, n > 0 ? n : 0) + (n < 0 ? n : 0)",
                                    "int add(int a, int b) { if (!b) return a; else { add(a + 1, b - 1); } }\n"),
    "conio|a.c": "#include <conio.h>\n" + STDIO + f"void main() {{ clrscr(); getch(); {C_BODY} getch(); }}",
    "windows.h|a.c": c_main("2 * n", "#include <Windows.h>\n",
                            "SetConsoleOutputCP(CP_UTF8); HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);\n"
                            'SetConsoleTextAttribute(console, 10); Sleep(60000); system("cls");'),
    "secure functions|a.c": STDIO + "int main() { char a[9], b[20], c; int n;\n"
    'gets_s(a, 9); strcpy_s(b, 20, a); strcat_s(b, 20, " x 2");\n'
    'int two; sscanf_s(b, "%d %c %d", &n, &c, 1, &two); printf_s("%d\\n", two * n); }',
    "strings of Windows|a.c": STDIO + "#include <string.h>\nint main() { int n; char text[20], name[] = \"aB\";\n"
    'scanf_s("%d", &n); if (!strcmp(strupr(name), "AB") && !stricmp(strrev(name), "ba"))\n'
    "puts(itoa(2 * n, text, 10)); }",
    "own itoa and strlen|a.c": STDIO + "int strlen(char *s) { return 2; }\nint itoa(int n) { return n; }\n"
    'int main() { char s[9]; int n; gets(s); sscanf(s, "%d", &n); printf("%d\\n", 2 * itoa(n)); }',
    "I64d|a.c": STDIO + 'int main() { __int64 n; scanf("%I64d", &n); printf("%I64d\\n", 2 * n); }',
    "online judge|a.c": STDIO + 'int main() {\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\n'
    + C_BODY + "}",
    "C++|a.c": STD + CPP_MAIN,
    "C++ with C's headers|a.c": c_main("n", "void twice(int &n) { n *= 2; }\n", "twice(n);"),
    "C++ in two files": {"main.c": cpp_main("twice(n)", "int twice(int);\n"),
                         "twice.c": "int twice(int n) { return 2 * n; }"},
    "old C with C++": {"main.cpp": cpp_main("twice(n)", 'extern "C" int twice(int);\n'),
                       "twice.c": "typedef int bool;\ntwice(n) { return add(n, n); }\nadd(a, b) { return a + b; }"},
    "a copy beside it": {"main.c": c_main("twice(n)", "int twice(int);\n"), "notes.c": "to do: {",
                         "twice.c": "int twice(int n) { return 2 * n; }",
                         "twice - Copy.c": "int twice(int n) { return 0; }"},
    "a main for tests": {"main.c": c_main("twice(n)", "int twice(int);\n"),
                         "twice.c": "int twice(int n) { return 2 * n; }\n#ifdef TEST\nint main() {}\n#endif\n"},
}

CPP_PROGRAMS = {
    "global data|a.cpp": cpp_main("data * n", "int data = 2;\n", "auto size = 1;"),
    "global rank|a.cpp": cpp_main("rank * n", "int rank = 2;\n"),
    "global y1|a.cpp": cpp_main("y1 * n", "#include <cmath>\nint y1 = 2;\n"),
    "no return|a.cpp": STD + "int show(int n) { for (int i = 0; i < 1; i++) cout << 2 * n << endl; }\n"
    "int main() { int n; cin >> n; show(n); }",
    "lost inner result|a.cpp": cpp_main("2 * gcd(3 * n, n)",
                                        "int gcd(int a, int b) { if (!b) return a; gcd(b, a % b); }\n"),
    "void main|a.cpp": STD + f"void main() {{ {CPP_BODY} return; }}",
    "headers that come along|a.cpp": cpp_main("int(sqrt(4)) * n", "", "uint8_t a[] = {2, 1}; sort(a, a + 2);"),
    "extra qualification|a.cpp": cpp_main("A().twice(n)", "struct A { int A::twice(int n) { return 2 * n; } };\n"),
    "reads into a pointer|a.cpp": STD + "int main() { char *s = new char[9]; cin >> s;\n"
    "cout << 2 * stoi(s) << endl; }",
    "own strrev|a.cpp": cpp_main("strrev(n, 2)[0]", "#include <vector>\n"
                                 "vector<int> strrev(int a, int b) { return {a * b}; }\n"),
    "gets|a.cpp": STD + "int main() { char s[9], t[9]; gets(s); sprintf_s(t, \"%d\", 2 * stoi(s)); puts(t); }",
    "C++23|a.cpp": cpp_main('(string("ab").contains("b") + 1) * n'),
    "Turbo C++|a.cpp": f"#include <iostream.h>\n#include <conio.h>\nvoid main() {{ {CPP_BODY} getch(); }}",
    "Visual Studio|a.cpp": '#include "stdafx.h"\n' + f"int _tmain(int count, _TCHAR *words[]) {{ {C_BODY} }}",
    "online judge|a.cpp": STD + 'int main() {\n#ifndef ONLINE_JUDGE\nfreopen("out.txt", "w", stdout);\n#endif\n'
    + CPP_BODY + "}",
}

OTHER_PROGRAMS = {
    "instance main|A.java": f"class A {{ void main() {{ {JAVA_BODY} }} }}",
    "online judge|Main.java": "class Main { public static void main(String[] a) {\n"
    f'if (System.getProperty("ONLINE_JUDGE") != null) {JAVA_BODY} }} }}',
    "another exercise is unfinished": {
        "src/hw/Main.java": "package hw;\nclass Main { public static void main(String[] a) { Show.twice(); } }",
        "src/hw/Show.java": f"package hw;\nclass Show {{ static void twice() {{ {JAVA_BODY} }} }}",
        "src/hw/Next.java": "package hw;\nclass Next { int }"},
    "a second download": {
        "Main.java": "public class Main { public static void main(String[] a) { } }",
        "Main (1).java": f"public class Main {{ public static void main(String[] a) {{ {JAVA_BODY} }} }}"},
    "last pause|a.py": "print(2 * int(input()))\ninput()  # keeps the window open\n",
    "exported by Jupyter|a.py": "# In[1]:\nget_ipython().run_line_magic('matplotlib', 'inline')\n"
    "get_ipython().system('pip install x')\nprint(2 * int(input()))\n",
    "exported by Colab|a.py": '"""a.ipynb\n\nAutomatically generated by Colab.\n"""\n!pip install x\n'
    "display(2 * int(input()))\n",
    "module|a.js": "import fs from 'fs'\nconsole.log(String(2 * fs.readFileSync(0, 'utf8')))",
    "library": {"Cargo.toml": '\ufeff[package]\r\nversion = "0.1.0"\r\nname = "my-game"\r\nedition = "2018"\r\n',
                "src/lib.rs": "pub fn twice(n: i32) -> i32 { 2 * n }",
                "src/main.rs": RUST_MAIN % "my_game::twice(n)"},
    "edition 2015|a.rs": RUST_MAIN % "2 * n + f(&0)"
    + "fn f(_: &std::fmt::Debug) -> i32 { 0 }",
}

NOTEBOOKS = {
    "percent in a string": ['n = int(input())\ntext = """\\\n%d items\n!stay\n""" % (2 * n)\n'
                            'assert text.endswith("items\\n!stay\\n")\nprint(text.split()[0])'],
    "percent in brackets": ["n = int(input())  # it's\nk = (7\n%n\n!=n + 99)\nprint(2 * n * k)"],
    "quote in a command": ["!ls it's (\n%load_ext autoreload\nprint(2 * int(input()))"],
    "writefile": ["%%writefile rules.py\ntwo = 1\n", "\n%%writefile -a rules.py\ntwo += len('''\\\n%''')",
                  "import rules\nprint(rules.two * int(input()))"],
    "writefile and python": ["%%writefile p.py\nprint(2 * int(input()))", "!python --version\n!python p.py"],
    "run": ["%%writefile p.py\nn = int(input())\nassert __name__ == '__main__'", "%run p", "print(2 * n)"],
    "get_ipython": ["get_ipython().run_line_magic('matplotlib', 'inline')\nprint(2 * int(input()))"],
    "capture": ["%%capture kept\nn = int(input())\nprint(n)", "print(n + int(kept.stdout))"],
    "variables in commands": ["n = int(input())\n!mkdir sub\n%cd sub\nlines = !echo $n\n!echo {n + int(lines[0])}"],
    "timed value": ["n = %time int(input())\n%timeit n + 1\nprint(2 * n)"],
    "IPython.display": ["from IPython.display import Markdown, clear_output, display\nclear_output()\n"
                        "display(Markdown('# Answer'), 2 * int(input()))"],
    "await": ["async def read(): return int(input())\nn = await read()\nprint(2 * n)"],
    "indented cell": ["  n = int(input())\r\n  print(2 * n)", "%%markdown\n# Done ("],
    "last value": ["n = int(input())\nn", "2 * n  # the answer\n", ""],
    "value on the way": ["n = int(input())\nprint(2 * n)", "n"],
}

# What the instructor includes, and what the student sends.
C_DRIVER = c_main("twice(n)", "int twice(int);\n")
C_TWICE = STDIO + 'int twice(int n) { return 2 * n; }\nint main(void) { puts("mine"); }\n'
DRIVEN = {
    "C": ({"driver.c": C_DRIVER}, {"twice.c": C_TWICE, "demo.c": "int main(void) { broken }"}),
    "C, included": ({"driver.c": c_main("twice(n)", '#include "twice.c"\n')}, {"twice.c": C_TWICE}),
    "C, by a library's name": ({"driver.c": c_main("ffsll(n)", "int ffsll(int);\n")},
                               {"twice.c": C_TWICE.replace("twice", "ffsll")}),
    "C++": ({"driver.cpp": cpp_main("Rules().twice(n)", '#include "rules.h"\n'),
             "rules.h": "struct Rules { int twice(int) const; };"},
            {"rules.cpp": '#include "rules.h"\nint Rules::twice(int n) const { return 2 * n; }\nint main() {}'}),
    "Go": ({"driver.go": GO_MAIN % "twice(n)"},
           {"twice.go": GO_MAIN % "0" + "func twice(n int) int { return 2 * n }"}),
    "Rust": ({"driver.rs": 'include!("twice.rs");\n' + RUST_MAIN % "twice(n)"},
             {"twice.rs": "fn twice(n: i32) -> i32 { 2 * n }\nfn main() {}"}),
    "Java": ({"Driver.java": "class Driver { public static void main(String[] a) { Twice.show(); } }"},
             {"Twice.java": f"class Twice {{ static void show() {{ {JAVA_BODY} }}\n"
                            "public static void main(String[] a) { } }"}),
    "Python": ({"driver.py": "from twice import twice\nif __name__ == '__main__': print(twice(int(input())))"},
               {"twice.py": "def twice(n): return 2 * n\ndef main(): print(input())\nmain()\n"}),
    "Python, run by its import": ({"driver.py": "if __name__ == '__main__': import twice"},
                                  {"twice.py": "def main(): print(2 * int(input()))\nmain()\n"}),
    "shell": ({"driver.sh": ". ./twice.sh\ntwice $(cat)"},
              {"twice.sh": 'twice() { echo $((2 * $1)); }\nmain() { cat; }\nmain "$@"\n'}),
    "JavaScript": ({"driver.js": f"if (require.main) console.log(String(require('./twice').twice({NODE_INPUT})))"},
                   {"twice.js": "const twice = n => 2 * n\nmodule.exports = {twice}\n"
                                "function main() { console.log('mine') }\nmain();\n"}),
}

# A command that prints the version, the first version that has the feature, and a program that needs it.
PYTHON_MINOR = "python3 -c 'import sys; print(sys.version_info.minor)'"
JAVA_MAJOR = r"javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p'"
GO_MINOR = r"go version | sed 's/.* go1\.\([0-9]*\).*/\1/'"
GCC_MAJOR = "g++ -dumpversion | cut -d. -f1"
RECENT = {
    "compact source|ann-lee.java": (JAVA_MAJOR, 25, "public record Two(int n) {}\nvoid main() {\n"
                                    "IO.println(new Two(2).n() * Integer.parseInt(IO.readln())); }"),
    "named as a keyword|double.java": (JAVA_MAJOR, 25, f"void main() {{ {JAVA_BODY} }}"),
    "getFirst|Main.java": (JAVA_MAJOR, 21, "class Main { public static void main(String[] a) {\n"
                           "java.util.List<Integer> two = java.util.List.of(2);\n"
                           + JAVA_BODY.replace("2 *", "two.getFirst() *") + "} }"),
    "quotes in an f-string|a.py": (PYTHON_MINOR, 12, 'd = {"n": int(input())}\nprint(f"{2 * d["n"]}")'),
    "type parameter|b.py": (PYTHON_MINOR, 12, "def twice[T](n: T): return 2 * n\nprint(twice(int(input())))"),
    "batched|c.py": (PYTHON_MINOR, 12, "from itertools import batched\nprint(2 * int(input()))"),
    "groupBy|a.js": ("node -p 'process.versions.node.split(\".\")[0]'", 22,
                     f"Object.groupBy([], n => n); console.log(String(2 * {NODE_INPUT}))"),
    "min|a.go": (GO_MINOR, 21, GO_MAIN % "min(2*n, 99)"),
    "range|b.go": (GO_MINOR, 22, (GO_MAIN % "2 * n").replace("fmt.Println", "for range n {}; fmt.Println")),
    "format|a.cpp": (GCC_MAJOR, 13, cpp_main('format("{}", 2 * n)', "#include <format>\n")),
    "print|b.cpp": (GCC_MAJOR, 14, STD + '#include <print>\nint main() { int n; cin >> n; println("{}", 2 * n); }'),
    "edition 2024": (r"rustc --version | sed 's/rustc 1\.\([0-9]*\).*/\1/'", 88,
                     {"Cargo.toml": '[package]\nname = "a"\nedition = "2024"\n',
                      "src/main.rs": RUST_MAIN % "if let Some(k) = Some(n) && k != 0 { 2 * k } else { 0 }"}),
}
