"""Python programs that could tell a warm start from a cold one. Each is a source, or a folder of files."""

PROGRAMS = {
    "main-module": "print(sorted(globals()), __name__, __file__, __spec__, __package__, type(__loader__), __doc__)",
    "main-imported": "import __main__, pickle\nclass A: pass\nprint(pickle.loads(pickle.dumps(A())).__class__)",
    "arguments": "import sys\nprint(sys.argv, getattr(sys, 'orig_argv', [])[1:], sys.flags, sys.warnoptions)",
    "search-path": "import sys\nprint(sys.path, len(sys.meta_path), len(sys.path_hooks))\n"
                   "print(sorted(sys.path_importer_cache))",
    "modules": "import sys\nprint(sorted(sys.modules))",
    "modules-imported-first": '"""Doc."""\nimport sys, json as j\n# so\nfrom collections import (\n  Counter)\n'
                              "import dataclasses, typing\nprint(sorted(sys.modules))",
    "modules-imported-later": "import sys\nprint('json' in sys.modules)\nimport json",
    "modules-in-a-string": "'''\nimport json\n'''\nimport sys\nprint('json' in sys.modules)",
    "submodule-not-imported": "import os, json\nprint(json.tool)",
    "own-module-first": {"main.py": "import helper\nimport json",
                         "helper.py": "import re, sys\nprint('json' in sys.modules, 're' in sys.modules)"},
    "own-module-of-a-library's-name": {"main.py": "import random\nprint(random.mine)", "random.py": "mine = 1"},
    "in-a-folder": {"src/main.py": "import os, sys, helper\nprint(sys.path[0], os.listdir())", "src/helper.py": ""},
    "environment": "import os\nprint(sorted(os.environ.items()), flush=True)\nos.system('env | sort')",
    "frames": "import inspect, sys, traceback\nprint(sys._getframe().f_back, len(inspect.stack()))\n"
              "traceback.print_stack(file=sys.stdout)",
    "deepest-call": "def down(n):\n    try:\n        return down(n + 1)\n    except RecursionError:\n"
                    "        return n\nprint(down(0))",
    "deep-recursion": "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and 1 + f(n - 1)\nprint(f(10**5))",
    "endless-recursion": "def f():\n    f()\nf()",
    "traceback": "def f():\n    try:\n        {}[1]\n    except KeyError:\n        1 / 0\nprint('so far')\nf()",
    "warning": "x = 1\nprint(x is 1, '\\d')\nraise SystemExit(4)",
    "missing-module": "import sys, no_such_module",
    "missing-name": "from collections import nothing",
    "exit-status": "import sys\nprint('a')\nsys.exit(3)",
    "exit-in-finally": "try:\n    raise SystemExit(6)\nfinally:\n    print('a')",
    "exit-taken-back": "import sys\ntry:\n    sys.exit(6)\nexcept SystemExit:\n    print(sys.getprofile())",
    "exit-in-a-last-call": "import sys\n(lambda: sys.exit(2))()",
    "exit-message": "exit('bad')",
    "exit-without-globals": "import sys\n(lambda leave: (globals().clear(), leave(3)))(sys.exit)",
    "exit-at-once": "import os\nprint('lost')\nos._exit(5)",
    "own-excepthook": "import sys\nsys.excepthook = lambda *_: print('caught')\n1 / 0",
    "atexit": "import atexit\natexit.register(print, 1)\natexit.register(print, 2)\nprint(0)",
    "atexit-fails": "import atexit, os\natexit.register(os._exit, 7)\nprint(0, flush=True)",
    "atexit-cleared": "import atexit\natexit._clear()\nout = open(1, 'w')\nout.write('kept')",
    "unflushed-file": "out = open(1, 'w')\nout.write('kept')\ndef f(): pass",
    "unflushed-in-a-cache": "import typing\nclass A:\n    out = open('/dev/stdout', 'w')\ntyping.List[A]\n"
                            "A.out.write('kept')",
    "unfinished-generator": "def g():\n    try:\n        yield\n    finally:\n        print('closed')\n"
                            "x = g()\nnext(x)",
    "destructor": "x = type('A', (), {'__de' + 'l__': lambda self: print('gone')})()",
    "replaced-output": "import io, sys\nprint('a')\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint('b')",
    "output-to-nothing": "import sys\nprint('a')\nsys.stdout = None",
    "closed-output": "import sys\nprint('a')\nsys.stdout.close()",
    "output-cannot-be-flushed": "import atexit, os\natexit.register(os.close, 1)\natexit.register(print, 'a')",
    "c-library-output": "__import__('ctypes').CDLL(None).puts(b'from C')",
    "streams": "import os, stat, sys\nfor s in sys.stdin, sys.stdout, sys.stderr:\n"
               "    print(s, s.isatty(), s.seekable(), s.line_buffering, s.errors, os.get_blocking(s.fileno()),\n"
               "          stat.S_ISFIFO(os.fstat(s.fileno()).st_mode), os.get_inheritable(s.fileno()))",
    "buffered-order": "import os\nprint('second')\nos.write(1, b'first\\n')\nprint('x' * 9000)\nos.write(1, b'y')",
    "dev-stdin": "print(open('/dev/stdin').read())",
    "descriptor-0": "print(open(0).read())",
    "fileinput": "import fileinput\nprint(list(fileinput.input()))",
    "end-of-input": "print(input('a? '))\nprint(input('b? '))",
    "free-descriptors": "import os\nprint([os.dup(0) for _ in range(20)])",
    "working-folder": {"main.py": "import os\nprint(os.getcwd(), sorted(os.listdir()), open('data').read())\n"
                                  "open('data', 'a').write('more')\nopen('left', 'x')", "data": "first"},
    "state-of-an-earlier-case": "import json, os, sys\nprint(hasattr(json, 'mark'), os.umask(7))\njson.mark = 1",
    "threads": "import os, threading, time\nprint(threading.enumerate()[0].name, threading.active_count(),\n"
               "    threading.main_thread().native_id == os.getpid())\n"
               "threading.Thread(target=lambda: (time.sleep(0.05), print('late'))).start()",
    "daemon-thread": "import threading, time\nthreading.Thread(target=time.sleep, args=[99], daemon=True).start()",
    "large-thread-stack": "import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 27)\n"
                          "f = lambda n: n and 1 + f(n - 1)\n"
                          "threading.Thread(target=lambda: print(f(50000))).start()",
    "children": "import os, subprocess\nprint(subprocess.check_output(['cat']), flush=True)\n"
                "if os.fork():\n    print(os.wait()[1])\n    os.wait()\nprint('child')",
    "orphan": "import os, time\nif not os.fork():\n    time.sleep(99)",
    "group": "import os\nprint(os.getpgrp() == os.getpid(), os.getsid(0) == os.getppid())\n"
             "try: os.setpgid(0, 0)\nexcept OSError as error: print(error)",
    "signals": "import signal\nprint([signal.getsignal(n) for n in range(1, 32)], signal.pthread_sigmask(0, []))\n"
               "signal.setitimer(0, 0.01)\nsignal.pause()",
    "limits": "r = __import__('resource')\nprint([r.getrlimit(n) for n in range(16)])",
    "hash-order": "print(set('abcdefgh'), hash('a'))",
    "seeded": "import random\nrandom.seed(1)\nprint(random.random())",
    "decimal": "import decimal\nprint(decimal.getcontext(), decimal.Decimal(1) / 3)\ndecimal.getcontext().prec = 3",
    "encoding": "# coding: latin-1\nimport locale, sys\n"
                "print('é', locale.getpreferredencoding(), sys.stdin.encoding)",
    "too-much-output": "while True: print('x' * 1000)",
    "many-objects": "x = [[n] for n in range(300000)]\nprint(len(x))",
}

# These must fall back to a cold start.
COLD_PROGRAMS = {
    "cpu-clock": "import time\nprint(time.process_time() > 0)",
    "hides-a-module's-module": {"main.py": "import json\nprint('here')", "enum.py": "print('mine'); 1 / 0"},
    "is-named-as-a-module": {"keyword.py": "import collections\nprint('here')"},
    "signals-itself": "import os\nopen('mark', 'x')\nprint('a', flush=True)\nos.kill(os.getpid(), 15)",
    "signals-its-child": "import subprocess\np = subprocess.Popen(['sleep', '99'])\np.kill()\nprint(p.wait())",
    "interrupted": "print('a')\nraise KeyboardInterrupt",
    "aborts": "import os\nos.abort()",
    "counts-objects": "import gc\nprint(gc.get_freeze_count())",
    "has-a-destructor": "class A:\n    def __del__(self):\n        print('gone')\na = A()\na.me = a",
    "runs-as-a-package": {"game/main.py": "from . import board\nprint(__name__)", "game/board.py": ""},
}
