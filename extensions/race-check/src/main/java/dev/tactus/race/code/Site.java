package dev.tactus.race.code;

import dev.tactus.race.jit.ForceInline;
import dev.tactus.race.jit.Stable;
import org.jspecify.annotations.Nullable;

/** A line of code, and the field that is accessed there if there is one. Woven code knows it by its number. */
public final class Site {
    /** How many bits a number takes. No site has the number 0. */
    public static final int BITS = 24;

    private static final Object REGISTERING = new Object();
    private static final int SHELF = 1 << (BITS / 2);

    /** Stable, so that compiled code knows its site's field without looking. Defining a class publishes its sites. */
    @Stable
    private static final Site[][] ALL = new Site[SHELF][];

    private static int count = 1;

    /** The root package of the class that holds the line. */
    @Stable
    public final RootPackage rootPackage;

    private final ClassFileInfo classFile;
    private final int line;
    private final @Nullable String owner;
    private final @Nullable String field;

    @Stable
    private @Nullable Variable variable;

    private Site(ClassFileInfo classFile, int line, @Nullable String owner, @Nullable String field) {
        this.rootPackage = classFile.rootPackage;
        this.classFile = classFile;
        this.line = line;
        this.owner = owner;
        this.field = field;
    }

    /** Adds a site and returns its number. The owner is the internal name by which the code refers to the field. */
    public static int add(ClassFileInfo classFile, int line, @Nullable String owner, @Nullable String field) {
        synchronized (REGISTERING) {
            if (count == 1 << BITS) {
                throw new IllegalStateException("the program has more than " + count + " lines and accesses");
            }
            if (ALL[count / SHELF] == null) {
                ALL[count / SHELF] = new Site[SHELF];
            }
            ALL[count / SHELF][count % SHELF] = new Site(classFile, line, owner, field);
            return count++;
        }
    }

    /** The site with this number. */
    @ForceInline
    public static Site get(int number) {
        return ALL[number >>> (BITS / 2)][number & (SHELF - 1)];
    }

    /** The field, if {@link #resolve} has found it. */
    public @Nullable Variable variable() {
        return variable;
    }

    /** Finds the class that declares the field. */
    public Variable resolve() {
        Variable found = Variable.CONSTANT;
        if (owner != null && field != null) {
            try {
                found = Layout.of(Class.forName(owner.replace('/', '.'), false, classFile.loader()))
                        .find(field);
            } catch (ClassNotFoundException e) {
                // The access itself is about to fail, with the error that the program expects.
                return found;
            }
        }
        if (found.isStatic) {
            StaticRoots.add(found.declaringClass());
        }
        variable = found;
        return found;
    }

    @Override
    public String toString() {
        return line > 0 ? classFile.file + ":" + line : classFile.file;
    }
}
