/* Makes the calls of each case on a student's classes, and replies with their values. calls/wire.h has the format.
 * Its arguments are the class path, and the names of the classes to look in first.
 *
 * Each case has a class loader of its own, and so fresh static fields. It is in a package so that a student's class
 * may be called List or String, and has no lambdas, whose first costs 30 ms. */
package judge.calls;

import java.io.*;
import java.lang.reflect.*;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.*;

@SuppressWarnings({"unchecked", "rawtypes", "deprecation", "serial"})
public final class JudgeCalls {
    static final int MAX_DEPTH = 100, MAX_SIZE = 2000000, TRACE_CHARACTERS = 2000;
    static final String CLASSES = ".judge/classes";
    /* What `convert` gives for a value that a type does not take. */
    static final Object MISFIT = new Object();

    /* A value as it was sent. One that is assigned gets its type from the first parameter that it is passed to. */
    static final class Sent {
        char letter;
        String text;
        List<Sent> items = new ArrayList<>();
        boolean isMade;
        Object made;
    }

    static final class Unanswered extends Exception {
        final char kind;
        final List<String> names;

        Unanswered(char kind, List<String> names, String message) {
            super(message);
            this.kind = kind;
            this.names = names;
        }
    }

    final Map<String, Sent> assigned = new HashMap<>();
    final List<Class<?>> classes = new ArrayList<>();
    /* Of the call that is being tried: how far its arguments were stretched, and the names that it would make. */
    int cost;
    final Map<Sent, Object> making = new IdentityHashMap<>();
    String found;
    /* Of the value that is being written. */
    final List<Object> open = new ArrayList<>();
    int room;

    static String hex(char letter, String text) {
        StringBuilder word = new StringBuilder().append(letter);
        for (byte next : text.getBytes(StandardCharsets.UTF_8))
            word.append(Character.forDigit(next >> 4 & 15, 16)).append(Character.forDigit(next & 15, 16));
        return word.toString();
    }

    Sent take(StringTokenizer words) throws Unanswered {
        String word = words.nextToken();
        Sent value = new Sent();
        value.letter = word.charAt(0);
        value.text = word.substring(1);
        if ("luem".indexOf(value.letter) >= 0)
            for (int left = Integer.parseInt(value.text) * (value.letter == 'm' ? 2 : 1); left > 0; left--)
                value.items.add(take(words));
        if (value.letter == 's' || value.letter == 'v') {
            byte[] bytes = new byte[value.text.length() / 2];
            for (int i = 0; i < bytes.length; i++)
                bytes[i] = (byte) Integer.parseInt(value.text.substring(2 * i, 2 * i + 2), 16);
            value.text = new String(bytes, StandardCharsets.UTF_8);
        }
        if (value.letter == 'v' && !assigned.containsKey(value.text))
            throw new Unanswered('u', null, value.text + " is not assigned");
        return value.letter == 'v' ? assigned.get(value.text) : value;
    }

    static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType)
            return classOf(((ParameterizedType) type).getRawType());
        if (type instanceof GenericArrayType)
            return Array.newInstance(classOf(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        if (type instanceof WildcardType)
            return classOf(((WildcardType) type).getUpperBounds()[0]);
        return type instanceof TypeVariable ? classOf(((TypeVariable) type).getBounds()[0]) : (Class<?>) type;
    }

    static Type held(Type type, int index) {
        return type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[index] : Object.class;
    }

    static Class<?> boxed(Class<?> kind) {
        return kind.isPrimitive() ? Array.get(Array.newInstance(kind, 1), 0).getClass() : kind;
    }

    /* The first that the class takes. Each one passed over costs, so f(int) is chosen before f(double). */
    Object firstOf(Class<?> kind, Object... forms) {
        for (Object form : forms) {
            if (kind.isInstance(form)) {
                cost += kind == form.getClass() ? 0 : 10;
                return form;
            }
            cost++;
        }
        return MISFIT;
    }

    Object convertScalar(Sent value, Class<?> kind) {
        if (value.letter == 'i') {
            BigInteger big = new BigInteger(value.text);
            int bits = big.bitLength();
            return firstOf(kind, bits < 32 ? big.intValue() : null, bits < 64 ? big.longValue() : null, big,
                           bits < 16 ? big.shortValue() : null, bits < 8 ? big.byteValue() : null, big.doubleValue(),
                           big.floatValue(), new BigDecimal(big));
        }
        if (value.letter == 'd') {
            double real = Double.parseDouble(value.text.replace("inf", "Infinity").replace("nan", "NaN"));
            return firstOf(kind, real, (float) real, Double.isFinite(real) ? BigDecimal.valueOf(real) : null);
        }
        if (value.letter != 's')
            return firstOf(kind, value.letter == 't');
        for (Object constant : kind.isEnum() ? kind.getEnumConstants() : new Object[0])
            if (((Enum) constant).name().equalsIgnoreCase(value.text))
                return constant;
        return firstOf(kind, value.text, value.text.length() == 1 ? value.text.charAt(0) : null, value.text.toCharArray(),
                       new StringBuilder(value.text));
    }

    Object convertCollection(Sent value, Type type, Class<?> kind) {
        int count = value.items.size();
        Object made = kind.isArray() && value.letter != 'm' ? Array.newInstance(kind.getComponentType(), count)
            : value.letter == 'm' ? firstOf(kind, new LinkedHashMap(), new TreeMap())
            : value.letter == 'e' ? firstOf(kind, new LinkedHashSet(), new TreeSet(), new ArrayList())
            : firstOf(kind, new ArrayList(), new LinkedList(), new ArrayDeque(), new Stack(), new LinkedHashSet(), new TreeSet());
        Object key = null;
        for (int i = 0; made != MISFIT && i < count; i++) {
            Type inner = type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType()
                : kind.isArray() ? kind.getComponentType() : held(type, made instanceof Map ? i % 2 : 0);
            Object item = convert(value.items.get(i), inner);
            if (item == MISFIT)
                return MISFIT;
            if (kind.isArray())
                Array.set(made, i, item);
            else if (made instanceof Collection)
                ((Collection) made).add(item);
            else if (i % 2 == 1)
                ((Map) made).put(key, item);
            key = item;
        }
        return made;
    }

    Object convert(Sent value, Type type) {
        Class<?> kind = classOf(type);
        if (value.isMade ? value.made == null : value.letter == 'n')
            return kind.isPrimitive() ? MISFIT : null;
        Object made = making.containsKey(value) ? making.get(value) : value.made;
        if (boxed(kind).isInstance(made))
            return made;
        if (value.isMade)
            made = convertAgain(value.made, type);
        else if ("luem".indexOf(value.letter) < 0)
            made = convertScalar(value, boxed(kind));
        else
            made = convertCollection(value, type, kind);
        making.put(value, made);
        return made;
    }

    /* An int that was returned may be passed as a long, and an array as a List. */
    Object convertAgain(Object made, Type type) {
        String words = written(made);
        try {
            return words.startsWith("o") || words.contains(" o") ? MISFIT : convert(take(new StringTokenizer(words)), type);
        } catch (Unanswered impossible) {
            return MISFIT;
        }
    }

    /* Null if it does not take them. */
    Object[] argumentsFor(Executable callee, List<Sent> given) {
        Type[] types = callee.getGenericParameterTypes();
        int last = types.length - 1;
        cost = 0;
        making.clear();
        if (callee.isVarArgs() && given.size() >= last
            && (given.size() != types.length || convert(given.get(last), types[last]) == MISFIT)) {
            Sent rest = new Sent();
            rest.letter = 'l';
            rest.items = given.subList(last, given.size());
            given = new ArrayList<>(given.subList(0, last));
            given.add(rest);
        }
        if (given.size() != callee.getParameterCount() || given.size() != types.length)
            return null;
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++)
            if ((arguments[i] = convert(given.get(i), types[i])) == MISFIT)
                return null;
        return arguments;
    }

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
            if (argumentsFor(callee, given) == null || cost >= least)
                continue;
            best = callee;
            least = cost;
        }
        found = (best == null ? callees.get(0) : best) instanceof Method ? (best == null ? callees.get(0) : best).getName() : found;
        if (best == null)
            throw new Unanswered('p', null, "it takes " + parametersOf(callees.get(0)));
        Object[] arguments = argumentsFor(best, given);
        for (Map.Entry<Sent, Object> entry : making.entrySet()) {
            entry.getKey().made = entry.getValue();
            entry.getKey().isMade = entry.getValue() != MISFIT;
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
        Sent held = assigned.get(receiver);
        if (held != null && !held.isMade) {
            held.made = convert(held, Object.class);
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

    void add(StringBuilder out, String word, int size) throws Unanswered {
        if ((room -= size) < 0)
            throw new Unanswered('r', null, "a value too large to compare");
        out.append(out.length() > 0 ? " " : "").append(word);
    }

    /* Java has no tuples, and these are what programs write instead. */
    static boolean isTuple(Class<?> kind) {
        return kind.getClassLoader() != null && !kind.isArray() && !Collection.class.isAssignableFrom(kind)
            && (kind.getSuperclass().getName().equals("java.lang.Record") || kind.getSimpleName().matches("Pair|Triple|Tuple\\d?"));
    }

    static List<Object> fieldsOf(Object value) {
        List<Object> parts = new ArrayList<>();
        try {
            for (Field field : value.getClass().getDeclaredFields())
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible())
                    parts.add(field.get(value));
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        }
        return parts;
    }

    void putItems(StringBuilder out, char letter, Object value, int count) throws Unanswered {
        for (Object outer : open)
            if (outer == value)
                throw new Unanswered('r', null, "a value that contains itself");
        if (open.size() == MAX_DEPTH && count > 0)
            throw new Unanswered('r', null, "a value nested more than " + MAX_DEPTH + " deep");
        add(out, letter + Integer.toString(count), 1);
        open.add(value);
        for (int i = 0; value.getClass().isArray() && i < count; i++)
            put(out, Array.get(value, i));
        if (value instanceof Map.Entry)
            for (Object part : new Object[] {((Map.Entry) value).getKey(), ((Map.Entry) value).getValue()})
                put(out, part);
        else if (value instanceof Collection || isTuple(value.getClass()))
            for (Object item : value instanceof Collection ? (Collection) value : fieldsOf(value))
                put(out, item);
        if (value instanceof Map) {
            for (Map.Entry entry : ((Map<?, ?>) value).entrySet()) {
                put(out, entry.getKey());
                put(out, entry.getValue());
            }
        }
        open.remove(open.size() - 1);
    }

    static String described(Object value) {
        return hex('o', "an object of type " + (value == null ? "null" : value.getClass().getSimpleName()));
    }

    void put(StringBuilder out, Object value) throws Unanswered {
        if (value == null || value instanceof Boolean)
            add(out, value == null ? "n" : (Boolean) value ? "t" : "f", 1);
        else if (value instanceof Double || value instanceof Float || value instanceof BigDecimal)
            add(out, "d" + value, 6);
        else if (value instanceof Number && value.getClass().getClassLoader() == null)
            add(out, "i" + value, value.toString().length() + 1);
        else if (value instanceof String || value instanceof StringBuilder || value instanceof Character || value instanceof Enum)
            putText(out, value instanceof Enum ? ((Enum) value).name() : value.toString());
        else if (value instanceof Optional)
            put(out, ((Optional) value).orElse(null));
        else if (value.getClass().isArray())
            putItems(out, 'l', value, Array.getLength(value));
        else if (value instanceof Map.Entry)
            putItems(out, 'u', value, 2);
        else if (isTuple(value.getClass()))
            putItems(out, 'u', value, fieldsOf(value).size());
        else if (value instanceof Collection)
            putItems(out, value instanceof Set ? 'e' : 'l', value, ((Collection) value).size());
        else if (value instanceof Map)
            putItems(out, 'm', value, ((Map) value).size());
        else
            add(out, described(value), 20);
    }

    void putText(StringBuilder out, String text) throws Unanswered {
        add(out, text.length() > MAX_SIZE ? "" : hex('s', text), 1 + text.length());
    }

    String written(Object value) {
        StringBuilder out = new StringBuilder();
        room = MAX_SIZE;
        open.clear();
        try {
            put(out, value);
        } catch (Unanswered unwritable) {
            return hex('o', unwritable.getMessage());
        } catch (RuntimeException failure) {
            return described(value);
        }
        return out.toString();
    }

    String answer(String line) throws Throwable {
        StringTokenizer words = new StringTokenizer(line);
        char form = words.nextToken().charAt(0);
        String target = words.nextToken(), receiver = words.nextToken();
        List<String> wanted = Arrays.asList(words.nextToken(), words.nextToken());
        List<Sent> given = new ArrayList<>();
        for (int left = Integer.parseInt(words.nextToken()); left > 0 && words.nextToken() != null; left--)
            given.add(take(words));
        Sent result = form == 'v' ? given.get(0) : new Sent();
        if (form != 'v') {
            result.made = receiver.equals("-") ? callAlone(wanted, given) : useMember(receiver, wanted, form == 'g', given);
            result.isMade = true;
        }
        if (target.equals("-")) {
            making.clear();
            Object value = convert(result, Object.class);
            return written(value instanceof char[] && result.letter == 's' ? new String((char[]) value) : value);
        }
        assigned.put(target, result);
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
        Runtime.getRuntime().halt(status);
    }
}
