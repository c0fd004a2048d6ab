/* Which types have hash codes that depend on their values alone.
 *
 * An enum, an array and any class without a hashCode of its own take theirs from a sequence of the JVM's, which
 * earlier cases have moved on. A HashMap<Colour, Integer> would then come out in another order than in a new JVM, and
 * could pass by luck. A HashMap<String, Colour> or an EnumMap cannot. */
package judge.warm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

final class JudgeHashes {
    private static final Pattern VALUES = Pattern.compile(
        "java\\.lang\\.(String|Byte|Short|Integer|Long|Float|Double|Boolean|Character)|java\\.math\\.Big\\w+|"
        + "java\\.time\\.(Local\\w+|Duration|Instant)|java\\.util\\.BitSet");
    private static final String[] OF_THEIR_ITEMS = {"List", "Set", "Map", "Map.Entry", "Optional"};
    private static final String[] TABLES = {"Map", "Set"};
    private static final String[] ORDERED = {"SortedMap", "SortedSet", "LinkedHashMap", "LinkedHashSet", "EnumMap", "EnumSet"};
    /* Types can hold themselves, as a class that extends ArrayList<itself> does. */
    private static final int DEEPEST = 12;

    private final Types types;
    private final Elements elements;

    JudgeHashes(Types types, Elements elements) {
        this.types = types;
        this.elements = elements;
    }

    static boolean isHashMethod(Name name) {
        return name.contentEquals("hashCode") || name.contentEquals("hash") || name.contentEquals("deepHashCode");
    }

    /* What a static method hashes of this argument. Those of Arrays look inside it. */
    TypeMirror itemsOf(TypeMirror argument, String method) {
        for (boolean looksInside = method.startsWith("java.util.Arrays#"); looksInside && argument.getKind() == TypeKind.ARRAY;
             looksInside = method.endsWith("#deepHashCode"))
            argument = ((ArrayType) argument).getComponentType();
        return argument;
    }

    /* The type as one of these of java.util, such as Map<String, Integer> for a class that extends one; or null. */
    private DeclaredType seenAs(TypeMirror type, String[] names) {
        if (type.getKind() != TypeKind.DECLARED)
            return null;
        for (String name : names)
            if (nameOf(type).equals("java.util." + name))
                return (DeclaredType) type;
        for (TypeMirror above : types.directSupertypes(type)) {
            DeclaredType seen = seenAs(above, names);
            if (seen != null)
                return seen;
        }
        return null;
    }

    private String nameOf(TypeMirror declared) {
        return ((TypeElement) types.asElement(declared)).getQualifiedName().toString();
    }

    private static TypeMirror bounded(TypeMirror type) {
        if (type.getKind() == TypeKind.WILDCARD && ((WildcardType) type).getExtendsBound() != null)
            return ((WildcardType) type).getExtendsBound();
        return type.getKind() == TypeKind.TYPEVAR ? ((TypeVariable) type).getUpperBound() : type;
    }

    /* The screen checks what such a method calls in its turn. A record's own is not written out. */
    private boolean writesHashCode(TypeElement type) {
        for (Element member : elements.getAllMembers(type))
            if (member.getSimpleName().contentEquals("hashCode") && member.getKind() == ElementKind.METHOD
                && ((ExecutableElement) member).getParameters().isEmpty() && !member.getModifiers().contains(Modifier.ABSTRACT)
                && !nameOf(member.getEnclosingElement().asType()).startsWith("java."))
                return true;
        return false;
    }

    boolean isOfValue(TypeMirror type) {
        return isOfValue(type, 0);
    }

    private boolean isOfValue(TypeMirror given, int depth) {
        TypeMirror type = bounded(given);
        if (type.getKind() != TypeKind.DECLARED || depth > DEEPEST)
            return type.getKind().isPrimitive();
        TypeElement declared = (TypeElement) types.asElement(type);
        DeclaredType container = seenAs(type, OF_THEIR_ITEMS);
        boolean isRecord = declared.getKind().name().equals("RECORD");
        if (container == null && !isRecord)
            return VALUES.matcher(nameOf(type)).matches() || writesHashCode(declared);
        List<? extends TypeMirror> parts = isRecord ? fieldsOf((DeclaredType) type) : container.getTypeArguments();
        return (isRecord || !parts.isEmpty()) && parts.stream().allMatch(part -> isOfValue(part, depth + 1));
    }

    private List<TypeMirror> fieldsOf(DeclaredType record) {
        List<TypeMirror> fields = new ArrayList<>();
        for (Element member : record.asElement().getEnclosedElements())
            if (member.getKind() == ElementKind.FIELD && !member.getModifiers().contains(Modifier.STATIC))
                fields.add(types.asMemberOf(record, member));
        return fields;
    }

    /* The maps and sets in a type, such as that of a Collector, which may be ordered by their keys' hash codes. */
    private Set<DeclaredType> hashTablesIn(TypeMirror given, int depth) {
        Set<DeclaredType> tables = new HashSet<>();
        TypeMirror type = bounded(given);
        if (type.getKind() != TypeKind.DECLARED || depth > DEEPEST)
            return tables;
        DeclaredType table = seenAs(type, TABLES);
        if (table != null && seenAs(type, ORDERED) == null)
            tables.add(table);
        for (TypeMirror argument : ((DeclaredType) type).getTypeArguments())
            tables.addAll(hashTablesIn(argument, depth + 1));
        return tables;
    }

    boolean mentionsHashTable(TypeMirror type) {
        return !hashTablesIn(type, 0).isEmpty();
    }

    boolean ordersByIdentity(TypeMirror type) {
        for (DeclaredType table : hashTablesIn(type, 0))
            if (table.getTypeArguments().isEmpty() || !isOfValue(table.getTypeArguments().get(0)))
                return true;
        return false;
    }
}
