"""Java programs that could tell a used JVM from a new one. Each is the body of main, with any more members after a
bar; or else a folder of files. TELL prints the program's name, and whether its JVM is shared."""

FRAME = """import java.io.*; import java.math.*; import java.nio.file.*; import java.text.*; import java.util.*;
import java.util.concurrent.*; import java.util.function.*; import java.util.stream.*;
public class Main {
    public static void main(String[] args) throws Throwable { TELL BODY }
    static void say(Object what) { System.out.println(what); }
    enum Colour { RED, GREEN, BLUE, BLACK, WHITE, GREY }
    static class Thing { final int n; Thing(int n) { this.n = n; } public String toString() { return "t" + n; } }
    MEMBERS
}
"""
READ = "Scanner in = new Scanner(System.in); int n = in.nextInt();"
THINGS = "IntStream.range(0, 9).mapToObj(Thing::new)"

# Every case of these shares a JVM.
WARM = {
    "static-fields": "say(++count + \" \" + seen); seen.add(1); | static int count; "
                     "static List<Integer> seen = new ArrayList<>(); static { say(\"loaded\"); }",
    "static-scanner": "say(in.nextInt()); | static final Scanner in = new Scanner(System.in);",
    "closes-its-streams": READ + "in.close(); say(n); System.out.close(); say(\"lost\"); System.err.close();",
    "reads-a-part": "say(System.in.read());",
    "reads-past-the-end": "say(System.in.readAllBytes().length); say(System.in.read());",
    "several-scanners": "say(new Scanner(System.in).nextLine()); say(new Scanner(System.in).nextLine());",
    "reads-dev-stdin": "try (Scanner in = new Scanner(new File(\"/dev/stdin\"))) { say(in.nextInt()); }",
    "replaces-its-streams": READ + "say(n); System.setIn(new ByteArrayInputStream(new byte[1])); "
                                   "System.setOut(new PrintStream(new ByteArrayOutputStream())); say(\"lost\");",
    "never-flushes": "PrintWriter out = new PrintWriter(System.out); out.println(\"lost\");",
    "other-letters": "say(\"\\u00e6\\u20ac\\ud83d\\ude00\");",
    "prints-much": "for (int i = 0; i < 4000; i++) say(i + \" of the many lines that fill a pipe\");",
    "exits": "say(1); System.exit(0); say(2);",
    "exits-in-a-try": "try { System.exit(0); } catch (Throwable caught) { say(1); System.exit(3); } "
                      "finally { say(2); }",
    "exits-with-a-writer-open": "try (PrintWriter out = new PrintWriter(System.out)) { out.println(\"lost\"); "
                                "System.exit(256); }",
    "exits-by-reference": "IntConsumer leave = System::exit; leave.accept(0); say(1L << 40); say(0.1);",
    "exits-while-loading": "say(Late.n); | static class Late { static int n = 1; static { System.exit(0); } }",
    "exits-in-a-thread": "Thread other = new Thread(() -> System.exit(0)); other.start(); other.join(); say(1);",
    "main-ends-first": "new Thread(() -> { try { Thread.sleep(20); } catch (Exception e) { } say(1); }).start();",
    "large-stack": "new Thread(null, () -> say(down(9999)), \"\", 1 << 26).start(); | "
                   "static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }",
    "thread-fails": "Thread other = new Thread(() -> say(1 / args.length)); other.start(); other.join();",
    "pool-is-shut-down": "ExecutorService pool = Executors.newFixedThreadPool(2); "
                         "say(pool.submit(() -> 7).get()); pool.shutdown();",
    "interrupts-itself": "say(Thread.interrupted()); Thread.currentThread().interrupt();",
    "sets-the-locale": "say(String.format(\"%.1f\", 0.5)); Locale.setDefault(Locale.GERMANY); "
                       "say(String.format(\"%.1f\", 0.5) + new DecimalFormat(\"#,##0.0\").format(1234.5));",
    "keys-of-value": "Map<String, Colour> a = new HashMap<>(); Set<List<Integer>> b = new HashSet<>(); "
                     "Set<Point> c = new HashSet<>(); for (Colour k : Colour.values()) { a.put(k.name(), k); "
                     "b.add(List.of(k.ordinal(), 2)); c.add(new Point(k.ordinal(), k.name())); } "
                     "say(a + \" \" + b + c); | record Point(int x, String y) { }",
    "keys-with-own-codes": "Set<Key> all = new HashSet<>(); for (int i = 0; i < 9; i++) all.add(new Key(i)); "
                           "say(all); | static class Key extends Thing { Key(int n) { super(n); } "
                           "public int hashCode() { return Objects.hash(n) + Arrays.hashCode(new int[n]); } }",
    "ordered-keys": "Map<Colour, Integer> a = new EnumMap<>(Colour.class); Set<Thing> b = new LinkedHashSet<>(); "
                    "a.put(Colour.RED, 1); b.add(new Thing(1)); say(a + \" \" + b);",
    "collects": "say(Stream.of(\"a\", \"bb\", \"cc\").collect(Collectors.groupingBy(String::length, "
                "Collectors.counting()))); say(new BigInteger(\"7\").pow(30)); "
                "say(Stream.of(\"b\").collect(Collectors.toCollection(TreeSet::new))"
                ".toArray(String[]::new).length);",
    "catches": "try { int[] no = null; no[0] = 1; } catch (RuntimeException e) { say(e); e.printStackTrace(); }",
    "no-assertions": "assert false; say(Main.class.getName() + new int[1].clone().length + int.class);",
    "sees-its-folder": "say(new TreeSet<>(List.of(new File(\".\").list())) + System.getenv(\"USER\"));",
    "has-a-seed": "say(new Random(7).nextInt());",
    "allocates": "say(new byte[40 << 20].length);",
    "instance-main": {"Main.java": "class Main { int n; void main() { TELL System.out.println(++n); } }"},
    "in-a-package": {"data.txt": "kept\n", "src/a/Other.java": "package a; class Other { static int n; }",
                     "src/a/Main.java": "package a; public class Main { public static void main(String[] a) "
                                        "throws Exception { TELL System.out.print(++Other.n + java.nio.file.Files"
                                        ".readString(java.nio.file.Path.of(\"../data.txt\"))); } }"},
    "beside-a-broken-class": {"Old.java": "class Old { int n = \"\"; }",
                              "Used.java": "class Used { static int n; }",
                              "Main.java": "class Main { public static void main(String[] a) { TELL "
                                           "System.out.println(++Used.n); } }"},
}

# No case of these counts unless it has had a JVM of its own.
COLD = {
    "enum-keys": "say(new HashSet<>(List.of(Colour.values())));",
    "object-keys": "Map<Thing, Integer> m = new HashMap<>(); " + THINGS + ".forEach(t -> m.put(t, 1)); say(m);",
    "array-keys": "var all = new HashSet<int[]>(); for (int i = 0; i < 9; i++) all.add(new int[i]); "
                  "for (int[] one : all) say(one.length);",
    "raw-keys": "Set all = new HashSet(); all.addAll(List.of(Colour.values())); say(all);",
    "generic-keys": "say(setOf(Colour.values())); | static <T> Object setOf(T[] items) { "
                    "return new HashSet<T>(List.of(items)); }",
    "collected-keys": "say(" + THINGS + ".collect(Collectors.toSet()));",
    "grouped-keys": "say(Stream.of(Colour.values()).collect(Collectors.groupingBy(c -> c)));",
    "keys-by-reference": "Supplier<Collection<Thing>> make = HashSet::new; "
                         "say(" + THINGS + ".collect(Collectors.toCollection(make)));",
    "keys-of-a-subclass": "Bag bag = new Bag(); bag.addAll(List.of(Colour.values())); say(bag); | "
                          "static class Bag extends HashSet<Colour> { }",
    "keys-within-a-record": "Set<Card> all = new HashSet<>(); for (Colour c : Colour.values()) "
                            "all.add(new Card(c)); say(all); | record Card(Colour c) { }",
    "hash-of-an-enum": "say(Objects.hash(1, Colour.RED) % 7);",
    "hash-of-a-record": "say(new Card(Colour.RED).hashCode() % 7); | record Card(Colour c) { }",
    "hash-of-an-object": "say(new Thing(1).hashCode() % 7 + \" \" + System.identityHashCode(args) % 7);",
    "hash-by-reference": "say(" + THINGS + ".mapToInt(Object::hashCode).sum());",
    "sets-a-property": "say(System.getProperty(\"mine\")); System.setProperty(\"mine\", \"set\");",
    "sets-the-time-zone": "say(new Date(0)); TimeZone.setDefault(TimeZone.getTimeZone(\"Asia/Tokyo\"));",
    "interns": "String made = \"ab\".repeat(9); say(made.intern() == made);",
    "names-a-thread": "say(new Thread().getName());",
    "tosses-a-coin": "say(Math.random() < 2);",
    "shuffles": "Collections.shuffle(new ArrayList<Integer>());",
    "seeds-by-the-clock": "say(new Random(System.nanoTime()).nextInt(1));",
    "asks-a-calendar": "say(new GregorianCalendar(TimeZone.getDefault()).isLenient());",
    "has-no-seed": "Supplier<Random> make = Random::new; say(make.get().nextInt(1));",
    "salted-order": "say(Set.of(1, 2).size());",
    "prints-after-its-exit": "try { System.exit(0); } finally { try (PrintStream out = "
                             "new PrintStream(\"/dev/stdout\")) { out.println(1); } }",
    "has-a-hook": "Runtime.getRuntime().addShutdownHook(new Thread(() -> say(\"last\")));",
    "has-a-handler": "Thread.setDefaultUncaughtExceptionHandler((t, e) -> System.exit(0)); say(1 / args.length);",
    "halts": "Runtime.getRuntime().halt(0);",
    "reflects": "say(Class.forName(\"Main\").getClassLoader().getName());",
    "sees-its-stack": "say(new Error().getStackTrace().length);",
    "prints-its-stack": "new Error().printStackTrace(System.out);",
    "has-a-finalizer": "new Main(); | protected void finalize() { say(\"gone\"); }",
    "uses-descriptors": "new FileOutputStream(FileDescriptor.out).write('x');",
    "leaves-a-daemon": "Thread other = new Thread(() -> { try { Thread.sleep(9999); } catch (Exception e) { } }); "
                       "other.setDaemon(true); other.start();",
    "leaves-a-byte": "System.out.write('x');",
    "leaves-a-file-open": "say(new FileReader(\"Main.java\").read());",
    "writes-a-file": "say(new File(\"note\").createNewFile());",
    "writes-after-its-exit": "try (Writer out = new FileWriter(\"note\")) { out.write(\"lost\"); System.exit(0); }",
    "goes-on-after-its-exit": "for (;;) try { System.exit(0); } catch (Throwable caught) { }",
    "needs-half-the-memory": "byte[] all = new byte[70 << 20]; say(all.length);",
    "needs-too-much-memory": "byte[] all = new byte[250 << 20]; Thread.sleep(5000); say(all.length);",
    "prints-too-much": "for (;;) say(\"x\".repeat(999));",
    "fails": "say(1 / args.length);",
    "fails-while-loading": " | static int n = Integer.parseInt(\"\");",
    "exits-with-a-status": "System.exit(3);",
    "overflows-its-stack": "down(); | static void down() { down(); }",
    "does-not-compile": "int n = \"\";",
    "is-nested-deeply": "say(" + "(" * 3000 + "1" + ")" * 3000 + ");",
}


def files_of(name, program):
    if not isinstance(program, dict):
        body, _, members = program.partition(" | ")
        program = {"Main.java": FRAME.replace("BODY", body).replace("MEMBERS", members)}
    tell = f'System.out.println("@{name} " + (System.getProperty("judge.resident") == null ? "cold" : "warm"));'
    return {path: text.replace("TELL", tell) for path, text in program.items()}
