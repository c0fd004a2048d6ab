/* Writes a value as the words of a reply. calls/wire.h has the format. */
package judge.calls;

import java.lang.reflect.*;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.*;
import judge.calls.JudgeCalls.Unanswered;

@SuppressWarnings({"unchecked", "rawtypes"})
final class JudgeWriter {
    static final int MAX_DEPTH = 100, MAX_SIZE = 2000000;

    final StringBuilder out = new StringBuilder();
    final List<Object> open = new ArrayList<>();
    int room = MAX_SIZE;

    static String hex(char letter, String text) {
        StringBuilder word = new StringBuilder().append(letter);
        for (byte next : text.getBytes(StandardCharsets.UTF_8))
            word.append(Character.forDigit(next >> 4 & 15, 16)).append(Character.forDigit(next & 15, 16));
        return word.toString();
    }

    void add(String word, int size) throws Unanswered {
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

    void putItems(char letter, Object value, int count) throws Unanswered {
        for (Object outer : open)
            if (outer == value)
                throw new Unanswered('r', null, "a value that contains itself");
        if (open.size() == MAX_DEPTH && count > 0)
            throw new Unanswered('r', null, "a value nested more than " + MAX_DEPTH + " deep");
        add(letter + Integer.toString(count), 1);
        open.add(value);
        for (int i = 0; value.getClass().isArray() && i < count; i++)
            put(Array.get(value, i));
        if (value instanceof Map.Entry)
            for (Object part : new Object[] {((Map.Entry) value).getKey(), ((Map.Entry) value).getValue()})
                put(part);
        else if (value instanceof Collection || isTuple(value.getClass()))
            for (Object item : value instanceof Collection ? (Collection) value : fieldsOf(value))
                put(item);
        if (value instanceof Map) {
            for (Map.Entry entry : ((Map<?, ?>) value).entrySet()) {
                put(entry.getKey());
                put(entry.getValue());
            }
        }
        open.remove(open.size() - 1);
    }

    static String described(Object value) {
        return hex('o', "an object of type " + (value == null ? "null" : value.getClass().getSimpleName()));
    }

    void put(Object value) throws Unanswered {
        if (value == null || value instanceof Boolean)
            add(value == null ? "n" : (Boolean) value ? "t" : "f", 1);
        else if (value instanceof Double || value instanceof Float || value instanceof BigDecimal)
            add("d" + value, 6);
        else if (value instanceof Number && value.getClass().getClassLoader() == null)
            add("i" + value, value.toString().length() + 1);
        else if (value instanceof String || value instanceof StringBuilder || value instanceof Character || value instanceof Enum)
            putText(value instanceof Enum ? ((Enum) value).name() : value.toString());
        else if (value instanceof Optional)
            put(((Optional) value).orElse(null));
        else if (value.getClass().isArray())
            putItems('l', value, Array.getLength(value));
        else if (value instanceof Map.Entry)
            putItems('u', value, 2);
        else if (isTuple(value.getClass()))
            putItems('u', value, fieldsOf(value).size());
        else if (value instanceof Collection)
            putItems(value instanceof Set ? 'e' : 'l', value, ((Collection) value).size());
        else if (value instanceof Map)
            putItems('m', value, ((Map) value).size());
        else
            add(described(value), 20);
    }

    void putText(String text) throws Unanswered {
        add(text.length() > MAX_SIZE ? "" : hex('s', text), 1 + text.length());
    }

    static String written(Object value) {
        JudgeWriter writer = new JudgeWriter();
        try {
            writer.put(value);
        } catch (Unanswered unwritable) {
            return hex('o', unwritable.getMessage());
        } catch (RuntimeException failure) {
            return described(value);
        }
        return writer.out.toString();
    }
}
