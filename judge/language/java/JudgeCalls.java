/* Makes the calls of each case on a student's classes, and replies with their values.
 * Its arguments are the class path, and the names of the classes to look in first.
 *
 * Each case has a class loader of its own, and so fresh static fields. It is in a package so that a student's class
 * may be called List or String, and has no lambdas, whose first costs 30 ms. */
package judge.calls;

import static judge.calls.JudgeWriter.*;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.*;
import judge.calls.JudgeValues.Sent;

@SuppressWarnings({"unchecked", "rawtypes", "deprecation", "serial"})
public final class JudgeCalls {
    static final int TRACE_CHARACTERS = 2000;
    static final String CLASSES = ".judge/classes";

    static final class Unanswered extends Exception {
        final char kind;
        final List<String> names;

        Unanswered(char kind, List<String> names, String message) {
            super(message);
            this.kind = kind;
            this.names = names;
        }
    }

    final JudgeValues values = new JudgeValues();
    final List<Class<?>> classes = new ArrayList<>();
    String found;

    static String parametersOf(Executable callee) {
        StringJoiner names = new StringJoiner(", ", "(", ")");
        for (Type type : callee.getGenericParameterTypes())
            names.add(type.getTypeName().replaceAll("\\w+\\.", ""));
        return names.toString();
    }

    /* A method that is not static and has no receiver gets one from the plain constructor. */
    Object invoke(List<Executable> callees, Object receiver, List<Sent> given) throws Throwable {
        Executable best = null;
        int least = Integer.MAX_VALUE;
        for (Executable callee : callees) {
            if (values.argumentsFor(callee, given) == null || values.cost >= least)
                continue;
            best = callee;
            least = values.cost;
        }
        found = (best == null ? callees.get(0) : best) instanceof Method ? (best == null ? callees.get(0) : best).getName() : found;
        if (best == null)
            throw new Unanswered('p', null, "it takes " + parametersOf(callees.get(0)));
        Object[] arguments = values.argumentsFor(best, given);
        for (Map.Entry<Sent, Object> entry : values.making.entrySet()) {
            entry.getKey().made = entry.getValue();
            entry.getKey().isMade = entry.getValue() != JudgeValues.MISFIT;
        }
        best.trySetAccessible();
        if (best instanceof Constructor)
            return ((Constructor) best).newInstance(arguments);
        if (receiver == null && !Modifier.isStatic(best.getModifiers())) {
            Constructor<?> plain = plainConstructor(best.getDeclaringClass());
            plain.setAccessible(true);
            receiver = plain.newInstance();
        }
        return ((Method) best).invoke(receiver, arguments);
    }

    static Constructor<?> plainConstructor(Class<?> kind) {
        for (Constructor<?> constructor : kind.getDeclaredConstructors())
            if (constructor.getParameterCount() == 0 && !Modifier.isAbstract(kind.getModifiers()))
                return constructor;
        return null;
    }

    /* Those that can be called, in an order that is the same in every run. Their names are added to `names`. */
    static List<Executable> methodsOf(Class<?> kind, boolean hasReceiver, List<String> wanted, List<String> names) {
        TreeMap<String, Executable> sorted = new TreeMap<>();
        List<Method> all = new ArrayList<>(hasReceiver ? Arrays.asList(kind.getMethods()) : Collections.emptyList());
        for (Class<?> above = kind; above != null && above.getClassLoader() != null; above = above.getSuperclass())
            all.addAll(Arrays.asList(above.getDeclaredMethods()));
        for (Method method : all) {
            if (method.isSynthetic() || !(hasReceiver || Modifier.isStatic(method.getModifiers())
                                          || plainConstructor(method.getDeclaringClass()) != null))
                continue;
            names.add(method.getName());
            if (wanted.contains(method.getName()))
                sorted.putIfAbsent(wanted.indexOf(method.getName()) + Arrays.toString(method.getParameterTypes()), method);
        }
        return new ArrayList<>(sorted.values());
    }

    Class<?> classNamed(String name) {
        for (Class<?> kind : classes)
            if (kind.getSimpleName().equals(name))
                return kind;
        return null;
    }

    Object callAlone(List<String> wanted, List<Sent> given) throws Throwable {
        Class<?> made = classNamed(wanted.get(0));
        if (made != null && made.getDeclaredConstructors().length > 0) {
            TreeMap<String, Executable> sorted = new TreeMap<>();
            for (Constructor<?> constructor : made.getDeclaredConstructors())
                sorted.put(constructor.toString(), constructor);
            found = wanted.get(0);
            Constructor<?> outer = made.isMemberClass() && !Modifier.isStatic(made.getModifiers())
                ? plainConstructor(made.getEnclosingClass()) : null;
            if (outer != null && outer.trySetAccessible()) {
                given.add(0, new Sent());
                given.get(0).made = outer.newInstance();
                given.get(0).isMade = true;
            }
            return invoke(new ArrayList<>(sorted.values()), null, given);
        }
        List<Executable> callees = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Class<?> kind : classes) {
            names.add(kind.getSimpleName());
            callees.addAll(methodsOf(kind, false, wanted, names));
        }
        if (callees.isEmpty())
            throw new Unanswered('m', names, "");
        return invoke(callees, null, given);
    }

    /* A field is a public one, or else a method such as size() or getSize(), or else any field of that name. */
    Object useMember(String receiver, List<String> wanted, boolean isField, List<Sent> given) throws Throwable {
        Sent held = values.assigned.get(receiver);
        if (held != null && !held.isMade) {
            held.made = values.convert(held, Object.class);
            held.isMade = true;
        }
        Object holder = held == null ? null : Objects.requireNonNull(held.made, receiver + " is null");
        Class<?> kind = held == null ? classNamed(receiver) : holder.getClass();
        List<String> names = new ArrayList<>(), methods = new ArrayList<>(wanted);
        Field field = null;
        for (Class<?> above = kind; isField && above != null; above = above.getSuperclass()) {
            for (Field next : above.getDeclaredFields()) {
                names.add(next.getName());
                boolean isThere = holder != null || Modifier.isStatic(next.getModifiers());
                field = field == null && isThere && wanted.contains(next.getName()) && next.trySetAccessible() ? next : field;
            }
        }
        for (String name : isField ? wanted : Collections.<String>emptyList())
            for (String prefix : new String[] {"get", "is"})
                methods.add(prefix + Character.toUpperCase(name.charAt(0)) + name.substring(1));
        List<Executable> callees = kind == null ? new ArrayList<>() : methodsOf(kind, holder != null, methods, names);
        if (field != null && (callees.isEmpty() || Modifier.isPublic(field.getModifiers()))) {
            found = field.getName();
            return field.get(holder);
        }
        if (callees.isEmpty())
            throw new Unanswered('m', names, "");
        Object result = invoke(callees, holder, given);
        found = isField ? "-" : found;
        return result;
    }

    String answer(String line) throws Throwable {
        StringTokenizer words = new StringTokenizer(line);
        char form = words.nextToken().charAt(0);
        String target = words.nextToken(), receiver = words.nextToken();
        List<String> wanted = Arrays.asList(words.nextToken(), words.nextToken());
        List<Sent> given = new ArrayList<>();
        for (int left = Integer.parseInt(words.nextToken()); left > 0 && words.nextToken() != null; left--)
            given.add(values.take(words));
        Sent result = form == 'v' ? given.get(0) : new Sent();
        if (form != 'v') {
            result.made = receiver.equals("-") ? callAlone(wanted, given) : useMember(receiver, wanted, form == 'g', given);
            result.isMade = true;
        }
        if (target.equals("-")) {
            values.making.clear();
            Object value = values.convert(result, Object.class);
            return written(value instanceof char[] && result.letter == 's' ? new String((char[]) value) : value);
        }
        values.assigned.put(target, result);
        return result.made instanceof Boolean ? written(result.made) : described(result.made);
    }

    /* Without this file's frames, and those of reflection. */
    static String traceOf(Throwable error) {
        StringBuilder trace = new StringBuilder("Exception in thread \"main\" ").append(error).append('\n');
        for (StackTraceElement frame : error.getStackTrace())
            if (!frame.getClassName().startsWith("judge.") && !frame.getClassName().contains(".reflect."))
                trace.append("\tat ").append(frame).append('\n');
        return trace.substring(0, Math.min(trace.length(), TRACE_CHARACTERS));
    }

    /* Of the two slips that programs also throw themselves. */
    static boolean isThrownOnPurpose(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        return frames.length > 0 && frames[0].getModuleName() == null && !"/ by zero".equals(error.getMessage())
            && (error instanceof ArithmeticException || error.getClass() == IndexOutOfBoundsException.class);
    }

    String replyTo(String line) {
        found = "-";
        try {
            String value = answer(line);
            return "r " + found + " " + value + " s s\n";
        } catch (Unanswered unanswered) {
            return unanswered.kind + " " + found + " " + written(unanswered.names) + " " + hex('s', unanswered.getMessage()) + " s\n";
        } catch (Throwable error) {
            boolean isOfLoading = error instanceof ExceptionInInitializerError || error.getCause() instanceof ExceptionInInitializerError;
            while (error instanceof InvocationTargetException || (error instanceof ExceptionInInitializerError && error.getCause() != null))
                error = error.getCause();
            List<String> names = new ArrayList<>();
            for (Class<?> kind = error.getClass(); kind != null; kind = kind.getSuperclass())
                names.add(kind.getSimpleName());
            String message = error.getMessage() == null ? "" : error.getMessage(), trace = traceOf(error);
            if (isOfLoading || trace.contains("java.util.Scanner."))
                names.add("(by a slip)");
            else if (isThrownOnPurpose(error))
                names.add("(on purpose)");
            System.err.print(trace);
            return "e " + found + " " + written(names) + " " + hex('s', message.substring(0, Math.min(message.length(), TRACE_CHARACTERS)))
                + " " + hex('s', trace) + "\n";
        }
    }

    static void listClasses(File folder, String prefix, Collection<String> names) {
        for (File file : folder.listFiles()) {
            if (file.isDirectory() && !(prefix + file.getName()).equals("judge.calls"))
                listClasses(file, prefix + file.getName() + ".", names);
            else if (file.getName().endsWith(".class"))
                names.add(prefix + file.getName().substring(0, file.getName().length() - ".class".length()));
        }
    }

    static URL[] locations(String classPath) throws IOException {
        List<URL> all = new ArrayList<>();
        for (String part : (CLASSES + ":" + classPath).split(":")) {
            boolean hasJars = part.endsWith("/*");
            for (File file : hasJars ? new File(part).getParentFile().listFiles() : new File[] {new File(part)})
                if (!hasJars || file.getName().endsWith(".jar"))
                    all.add(file.toURI().toURL());
        }
        return all.toArray(new URL[0]);
    }

    public static void main(String[] words) throws Exception {
        String[] lines = new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\n");
        TreeSet<String> all = new TreeSet<>();
        listClasses(new File(CLASSES), "", all);
        Set<String> names = new LinkedHashSet<>();
        for (int i = 1; i < words.length; i++)
            for (String name : all)
                if (("." + name).endsWith("." + words[i]))
                    names.add(name);
        names.addAll(all);
        OutputStream channel = new FileOutputStream("/dev/fd/3");
        PrintStream out = System.out;
        InputStream in = System.in;
        Properties properties = (Properties) System.getProperties().clone();
        JudgeCalls current = null;
        int status = 0;
        for (String line : lines) {
            if (line.equals(".")) {
                current = null;
                continue;
            }
            if (current == null) {
                current = new JudgeCalls();
                ClassLoader loader = new URLClassLoader(locations(words[0]), ClassLoader.getPlatformClassLoader());
                for (String name : names)
                    current.classes.add(loader.loadClass(name));
                System.setOut(out);
                System.setIn(in);
                System.setProperties((Properties) properties.clone());
            }
            out.print("\u001e\u001f\u001e");
            String reply = current.replyTo(line);
            System.out.flush();
            out.flush();
            channel.write(reply.getBytes(StandardCharsets.UTF_8));
            status = reply.startsWith("e") ? 1 : status;
        }
        channel.close();
        /* In a shared JVM this ends only the run. Elsewhere it would wait for the student's shutdown hooks. */
        if (properties.containsKey("judge.resident"))
            System.exit(status);
        Runtime.getRuntime().halt(status);
    }
}
