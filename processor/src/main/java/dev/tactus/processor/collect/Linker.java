package dev.tactus.processor.collect;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Linkage;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Links a call to its function, or to one of the Kotlin bridge, which it names. */
public final class Linker {

    private final boolean hasBridge;
    private final ClassName bridge;
    private final String suffix;
    private final Set<String> taken = new HashSet<>();
    private final Map<List<Object>, String> names = new HashMap<>();

    /** The {@code suffix} ends each name, and so keeps those of two linkers apart. */
    public Linker(Compilation compilation, ClassName dispatcher, String suffix) {
        this.hasBridge = compilation.takesKotlin();
        this.bridge = dispatcher.peerClass(dispatcher.simpleName() + Linkage.BRIDGE_SUFFIX);
        this.suffix = suffix;
    }

    public boolean hasBridge() {
        return hasBridge;
    }

    public boolean canBridge(SourceClass owner, SourceFunction function) {
        return hasBridge && owner.isOpenToKotlin() && function.isOpenToKotlin();
    }

    public Linkage link(SourceClass owner, SourceFunction function, boolean bridged, Map<String, SourceType> inferred) {
        return new Linkage(
                bridged ? nameOf(owner, function) + suffix : function.jvmName(),
                bridged ? bridge : null,
                owner,
                function,
                !function.owner().knowsStaticOrder(),
                Map.copyOf(inferred));
    }

    /** Such as {@code movementSteer}. It has no underscore, since each suffix starts with one. */
    private String nameOf(SourceClass owner, SourceFunction function) {
        return names.computeIfAbsent(List.of(owner, function), key -> {
            String words = function.isConstructor() ? "new " + owner.label() : owner.label() + " " + function.name();
            StringBuilder name = new StringBuilder();
            Pattern.compile("[^\\p{L}\\p{Nd}]+")
                    .splitAsStream(words)
                    .filter(word -> !word.isEmpty())
                    .forEach(word -> name.append(Wording.capitalize(word)));
            String base = Wording.decapitalize(name.toString());
            return IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> number == 1 ? base : base + number)
                    .filter(taken::add)
                    .findFirst()
                    .orElseThrow();
        });
    }
}
