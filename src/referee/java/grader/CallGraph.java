package grader;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Which of a student's methods call which, as the compiler resolves them. */
final class CallGraph extends TreePathScanner<Void, Set<Element>> implements TaskListener {
    private final Trees trees;
    private final Elements elements;
    private final Source main;
    private final Map<Element, Set<Element>> calls = new HashMap<>();
    private final Set<Element> inMainFile = new HashSet<>();

    CallGraph(JavacTask task, Source main) {
        trees = Trees.instance(task);
        elements = task.getElements();
        this.main = main;
    }

    /** Whether a method of the main file, or one that the search uses, leads back to itself. */
    boolean hasRecursion() {
        Set<Element> candidates = new HashSet<>(inMainFile);
        for (Element method : inMainFile) {
            if (List.of("getAllValidWords", "play").contains(method.getSimpleName().toString())) {
                candidates.addAll(reachedFrom(method));
            }
        }
        return candidates.stream().anyMatch(method -> reachedFrom(method).contains(method));
    }

    boolean mainFileHas(String name) {
        return inMainFile.stream().anyMatch(method -> method.getSimpleName().contentEquals(name));
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() != TaskEvent.Kind.ANALYZE) {
            return;
        }
        TreePath type = trees.getPath(event.getTypeElement());
        if (type != null) {
            scan(type, new HashSet<>());
        }
        for (Element method : calls.keySet()) {
            addOverriders(method);
        }
    }

    @Override
    public Void visitMethod(MethodTree tree, Set<Element> outer) {
        Element method = trees.getElement(getCurrentPath());
        if (method == null) {
            return null;
        }
        if (getCurrentPath().getCompilationUnit().getSourceFile().toUri().equals(main.toUri())) {
            inMainFile.add(method);
        }
        return super.visitMethod(tree, calls.computeIfAbsent(method, key -> new HashSet<>()));
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Set<Element> called) {
        called.add(trees.getElement(getCurrentPath()));
        return super.visitMethodInvocation(tree, called);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Set<Element> called) {
        called.add(trees.getElement(getCurrentPath()));
        return super.visitMemberReference(tree, called);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Set<Element> called) {
        called.add(trees.getElement(getCurrentPath()));
        return super.visitNewClass(tree, called);
    }

    /** A call of a method with no body is a call of those that implement it. */
    private void addOverriders(Element method) {
        if (!method.getModifiers().contains(Modifier.ABSTRACT)) {
            return;
        }
        for (Element other : calls.keySet()) {
            if (elements.overrides((ExecutableElement) other, (ExecutableElement) method,
                    (TypeElement) other.getEnclosingElement())) {
                calls.get(method).add(other);
            }
        }
    }

    private Set<Element> reachedFrom(Element start) {
        Set<Element> reached = new HashSet<>();
        Deque<Element> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            for (Element called : calls.get(waiting.pop())) {
                if (calls.containsKey(called) && reached.add(called)) {
                    waiting.push(called);
                }
            }
        }
        return reached;
    }
}
