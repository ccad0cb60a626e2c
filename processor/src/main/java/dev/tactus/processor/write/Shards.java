package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tactus.processor.model.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/**
 * Spreads the methods of a very large dispatcher over inner classes. A class holds 65,535 constants, and one system
 * takes up to about 30.
 */
final class Shards {
    private static final int MOST_IN_ONE_CLASS = 1500;
    private static final int METHODS_IN_A_SHARD = 20;

    /** An inner class, and the field that holds its one instance. */
    record Shard(ClassName type, String field, TypeSpec.Builder members) {}

    private final ClassName outer;
    private final Names names;
    private final boolean needed;
    private final List<Shard> shards = new ArrayList<>();
    private int methods;

    Shards(Plan plan, Names names) {
        this.outer = plan.schedule().root().dispatcher();
        this.names = names;
        this.needed = plan.calls().count()
                        + plan.schedule().phases().size()
                        + plan.schedule().events().size()
                > MOST_IN_ONE_CLASS;
    }

    boolean areNeeded() {
        return needed;
    }

    /** Where the next method goes, unless that is the dispatcher itself. */
    Optional<Shard> next() {
        if (!needed) {
            return Optional.empty();
        }
        if (methods++ % METHODS_IN_A_SHARD == 0) {
            ClassName type = outer.nestedClass(names.type("Shard" + (shards.size() + 1)));
            shards.add(new Shard(
                    type,
                    names.variable(Names.of(type)),
                    TypeSpec.classBuilder(type).addModifiers(Modifier.FINAL)));
        }
        return Optional.of(shards.get(shards.size() - 1));
    }

    void addTo(TypeSpec.Builder dispatcher) {
        for (Shard shard : shards) {
            dispatcher
                    .addField(FieldSpec.builder(shard.type(), shard.field(), Modifier.FINAL)
                            .initializer("new $T()", shard.type())
                            .build())
                    .addType(shard.members().build());
        }
    }
}
