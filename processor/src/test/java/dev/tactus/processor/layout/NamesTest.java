package dev.tactus.processor.layout;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Program;
import dev.tactus.processor.model.Wording;
import dev.tactus.runtime.Instrumented;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A user's names may be any that a dispatcher inherits. */
final class NamesTest {
    private static final String GAME = "@Schedule(instrument = true, onError = ErrorPolicy.CONTINUE) class Game {}\n";

    private static Set<String> inheritedNames() throws ClassNotFoundException {
        Set<String> names = new TreeSet<>();
        Class<?> base = Class.forName(Program.of(GAME)
                .run("log(GameDispatcher.class.getSuperclass().getName());")
                .get(0));
        for (Class<?> type = base; type != null; type = type.getSuperclass()) {
            Stream.<Member>concat(Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredFields()))
                    .filter(member -> !member.isSynthetic()
                            && (Modifier.isPublic(member.getModifiers())
                                    || Modifier.isProtected(member.getModifiers())))
                    .forEach(member -> names.add(Wording.capitalize(member.getName())));
        }
        Stream.of(Instrumented.class.getMethods()).forEach(method -> names.add(Wording.capitalize(method.getName())));
        return names;
    }

    @Test
    void phasesAndSystemsMayBeNamedAfterAnyMemberOfTheRuntime() throws ClassNotFoundException {
        Set<String> names = inheritedNames();
        assertThat(names).containsAtLeast("Frame", "GameTime", "AddListener");
        String phases = names.stream()
                .map(name -> "@Phase(Update.class) interface %s extends PhaseType {}".formatted(name))
                .collect(joining("\n"));
        String systems = names.stream()
                .map(name ->
                        "@Phase(Phases.%s.class) class %s { void run() { log(\"%s\"); } }".formatted(name, name, name))
                .collect(joining("\n"));

        assertThat(Program.of(GAME + "interface Phases {" + phases + "}" + systems)
                        .frame())
                .containsExactlyElementsIn(names);
    }
}
