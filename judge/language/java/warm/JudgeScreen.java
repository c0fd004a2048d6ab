/* Decides whether a program's cases may share a JVM: whether it could neither leave anything behind in one, nor tell
 * a used one from a new one. It may use its own classes, and those parts of Java's that are listed here. So it has no
 * reflection, no Runtime, no class loader and no library. */
package judge.warm;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

final class JudgeScreen extends TreePathScanner<Void, Void> {
    /* A member is written as java.util.Map.Entry#getKey, with <init> for a constructor. */
    private static final Pattern ALLOWED = Pattern.compile(String.join("|",
        "java\\.lang\\.(Object|String|(Abstract)?StringBuilder|StringBuffer|CharSequence|(Strict)?Math|Number|Byte|Short|"
            + "Integer|Long|Float|Double|Boolean|Character(\\.\\w+)?|Enum|Record|Comparable|Iterable|Runnable|AutoCloseable|"
            + "Appendable|Throwable|\\w*Exception|\\w*Error|SuppressWarnings|Deprecated)#.*",
        "java\\.lang\\.System#(in|out|err|set(In|Out|Err)|exit|arraycopy|lineSeparator|getProperty|getenv|gc)",
        "java\\.lang\\.Class#(get(Simple)?Name|isInstance|cast|toString)",
        "java\\.lang\\.Thread#(<init>|run|start|join|sleep|yield|setDaemon|isAlive|interrupt(ed)?|isInterrupted|currentThread)",
        "java\\.(io|math|text|time(\\.format|\\.temporal)?|nio\\.charset)\\.[A-Z].*",
        "java\\.util(\\.function|\\.regex|\\.stream|\\.random|\\.concurrent(\\.atomic|\\.locks)?)?\\.[A-Z].*",
        "java\\.nio\\.file\\.(Files|Paths?|StandardOpenOption)#.*"));
    /* These make objects of any class, keep something for later, or show what has run before. */
    private static final Pattern EXCEPTED = Pattern.compile(String.join("|",
        "java\\.io\\.(Object\\w+|FileDescriptor|Console)\\b.*",
        "java\\.util\\.(ServiceLoader|\\w*ResourceBundle|IdentityHashMap|WeakHashMap|concurrent\\.ForkJoin\\w+|"
            + "concurrent\\.atomic\\.\\w+Updater)\\b.*",
        "java\\.util\\.TimeZone#setDefault",
        ".*#(intern|deleteOnExit|getStackTrace|loadFromXML|storeToXML|toIdentityString|parallel\\w*)"));
    /* A program that answers by chance would have two tries at a case, warm and cold. The order of a Set.of is drawn
     * once for a JVM, so one lucky draw would pass them all. A call is written with /N for N arguments. */
    private static final Pattern OF_CHANCE = Pattern.compile(String.join("|",
        "java\\.lang\\.(Strict)?Math#random/0",
        "java\\.util\\.((Random|SplittableRandom|Date)#<init>/0|GregorianCalendar#<init>/[012])",
        "java\\.util\\.(Collections#shuffle/1|Calendar#getInstance/.*|UUID#randomUUID/0|concurrent\\.ThreadLocalRandom#.*)",
        "java\\.util\\.random\\..*#(of|getDefault|create)/.*",
        "java\\.time\\.(\\w+#now|Clock#\\w+|InstantSource#\\w+)/.*",
        "java\\.util\\.((Set|Map)#(of|ofEntries|copyOf)|stream\\.Collectors#toUnmodifiable(Set|Map))/.*"));

    private final Trees trees;
    private final JudgeHashes hashes;
    private final Set<Element> ownTypes = new HashSet<>(), usedTypes = new HashSet<>();
    private boolean hasDoubt;

    private JudgeScreen(JavacTask task) {
        trees = Trees.instance(task);
        hashes = new JudgeHashes(task.getTypes(), task.getElements());
    }

    static boolean passes(JavacTask task, List<CompilationUnitTree> sources) {
        JudgeScreen screen = new JudgeScreen(task);
        for (CompilationUnitTree source : sources)
            screen.scan(source, null);
        return !screen.hasDoubt && screen.ownTypes.containsAll(screen.usedTypes);
    }

    private TypeMirror typeOf(Tree child) {
        return trees.getTypeMirror(new TreePath(getCurrentPath(), child));
    }

    private static String nameOf(Element member) {
        return ((TypeElement) member.getEnclosingElement()).getQualifiedName() + "#" + member.getSimpleName();
    }

    private static boolean isMember(Element element) {
        return element != null && (element instanceof ExecutableElement || element.getKind().isField());
    }

    /* Java's members are known by their names. Any other must turn out to be of a class that is screened too. */
    private void noteUse() {
        Element member = trees.getElement(getCurrentPath());
        if (!isMember(member) || member.getSimpleName().contentEquals("class"))
            return;
        String name = nameOf(member);
        int arguments = member instanceof ExecutableElement ? ((ExecutableElement) member).getParameters().size() : 0;
        if (name.startsWith("java."))
            hasDoubt |= !ALLOWED.matcher(name).matches() || EXCEPTED.matcher(name).matches()
                || OF_CHANCE.matcher(name + "/" + arguments).matches();
        else
            usedTypes.add(member.getEnclosingElement());
    }

    @Override
    public Void visitClass(ClassTree type, Void none) {
        ownTypes.add(trees.getElement(getCurrentPath()));
        return super.visitClass(type, none);
    }

    /* The collector would call it during some later case. */
    @Override
    public Void visitMethod(MethodTree method, Void none) {
        hasDoubt |= method.getName().contentEquals("finalize");
        return super.visitMethod(method, none);
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void none) {
        noteUse();
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree selection, Void none) {
        TypeMirror receiver = typeOf(selection.getExpression());
        if (receiver == null || receiver.getKind() != TypeKind.ARRAY)
            noteUse();
        return super.visitMemberSelect(selection, none);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void none) {
        noteUse();
        hasDoubt |= hashes.ordersByIdentity(trees.getTypeMirror(getCurrentPath()));
        return super.visitNewClass(creation, none);
    }

    /* What a reference makes is known only from the type that it is given as, and HashSet::new may be given as a
     * maker of any Collection. */
    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void none) {
        if (typeOf(reference.getQualifierExpression()).getKind() != TypeKind.ARRAY) {
            noteUse();
            ExecutableElement callee = (ExecutableElement) trees.getElement(getCurrentPath());
            TypeMirror made = callee.getKind() == ElementKind.CONSTRUCTOR ? callee.getEnclosingElement().asType()
                : isStaticOfJava(callee) ? callee.getReturnType() : null;
            TypeMirror givenAs = trees.getTypeMirror(getCurrentPath());
            if (made != null && hashes.ordersByIdentity(made))
                hasDoubt |= !hashes.mentionsHashTable(givenAs) || hashes.ordersByIdentity(givenAs);
        }
        hasDoubt |= JudgeHashes.isHashMethod(reference.getName());
        return super.visitMemberReference(reference, none);
    }

    private static boolean isStaticOfJava(Element callee) {
        return callee.getModifiers().contains(Modifier.STATIC) && nameOf(callee).startsWith("java.");
    }

    /* Null stands for a receiver that is not written. */
    private List<TypeMirror> whatIsHashed(MethodInvocationTree call, Element callee) {
        List<TypeMirror> hashed = new ArrayList<>();
        if (isStaticOfJava(callee))
            for (Tree argument : call.getArguments())
                hashed.add(hashes.itemsOf(typeOf(argument), nameOf(callee)));
        else if (call.getArguments().isEmpty() && callee.getSimpleName().contentEquals("hashCode"))
            hashed.add(call.getMethodSelect() instanceof MemberSelectTree
                           ? typeOf(((MemberSelectTree) call.getMethodSelect()).getExpression()) : null);
        return hashed;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
        Element callee = trees.getElement(new TreePath(getCurrentPath(), call.getMethodSelect()));
        if (JudgeHashes.isHashMethod(callee.getSimpleName()))
            for (TypeMirror hashed : whatIsHashed(call, callee))
                hasDoubt |= hashed == null || !hashes.isOfValue(hashed);
        hasDoubt |= isStaticOfJava(callee) && hashes.ordersByIdentity(trees.getTypeMirror(getCurrentPath()));
        /* Its trace has the server's frames, and may go to the output. */
        hasDoubt |= callee.getSimpleName().contentEquals("printStackTrace") && !call.getArguments().isEmpty();
        return super.visitMethodInvocation(call, none);
    }
}
