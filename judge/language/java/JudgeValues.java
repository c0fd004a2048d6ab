/* Reads the values of one case, and makes of each the type that a parameter declares. */
package judge.calls;

import static judge.calls.JudgeWriter.written;

import java.lang.reflect.*;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.*;
import judge.calls.JudgeCalls.Unanswered;

@SuppressWarnings({"unchecked", "rawtypes"})
final class JudgeValues {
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

    final Map<String, Sent> assigned = new HashMap<>();
    /* Of the call that is being tried: how far its arguments were stretched, and the names that it would make. */
    int cost;
    final Map<Sent, Object> making = new IdentityHashMap<>();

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
}
