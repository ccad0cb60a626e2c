package dev.tactus.ksp;

import com.google.devtools.ksp.processing.KSPLogger;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSVisitor;
import com.google.devtools.ksp.symbol.Location;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.model.problem.Problem;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds messages back until the last round has ended. After an error KSP runs no more rounds, so it would not see the
 * dispatcher that has just been written, and would report each use of that as an error too.
 */
final class Messages {
    /** A node does not outlive its round, so this keeps just its line. */
    private record Place(Location location) implements KSNode {
        @Override
        public Location getLocation() {
            return location;
        }

        @Override
        public Origin getOrigin() {
            return Origin.SYNTHETIC;
        }

        @Override
        public @Nullable KSNode getParent() {
            return null;
        }

        @Override
        @SuppressWarnings("deprecation") // No logger visits a node.
        public <D, R> R accept(KSVisitor<D, R> visitor, D data) {
            return visitor.visitNode(this, data);
        }
    }

    private record Message(String text, boolean isWarning, Place place) {}

    private final Set<Message> held = new LinkedHashSet<>();

    void add(Problem problem, Location location) {
        // KSP takes an option by its bare name.
        String text = problem.message().replaceAll("-A(?=(?i)tactus\\.)", "");
        held.add(new Message(text, problem.tag().isWarning(), new Place(location)));
    }

    void printTo(KSPLogger logger) {
        for (Message message : held) {
            if (message.isWarning()) {
                logger.warn(message.text(), message.place());
            } else {
                logger.error(message.text(), message.place());
            }
        }
    }
}
