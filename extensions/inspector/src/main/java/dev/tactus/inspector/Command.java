package dev.tactus.inspector;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import dev.tactus.profiler.internal.StepCursor;
import dev.tactus.runtime.Node;
import java.util.function.Predicate;

/** Checks a command of the page on the server's thread, and makes the action that the driving thread runs for it. */
final class Command {
    private static final Gson JSON =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();
    private static final int HIGHEST_SCALE = 100;

    private final WatchedGame game;
    private final Controls controls;
    private final JsonObject given;

    /** The fields that have been read, which is how the list of changes shows the command. */
    private final JsonObject understood = new JsonObject();

    private Command(WatchedGame game, JsonObject given) {
        this.game = game;
        this.given = given;
        controls = game.controls;
    }

    static Runnable parse(String text, WatchedGame game) throws Refusal {
        JsonElement json;
        try {
            json = JSON.fromJson(text, JsonElement.class);
        } catch (JsonParseException e) {
            json = null;
        }
        if (json == null || !json.isJsonObject()) {
            throw bad("The command is not a JSON object, such as {\"do\":\"pause\"}.");
        }
        return new Command(game, json.getAsJsonObject()).action();
    }

    static boolean isHoldable(Node node) {
        return node.isInFrame() && node.kind() != Node.Kind.TASK;
    }

    private Runnable action() throws Refusal {
        String verb = field("do", "a string", JsonPrimitive::isString).getAsString();
        switch (verb) {
            case "pause":
            case "resume":
                return set(controls.pause(), Setting.valueOf(verb.equals("pause")));
            case "scale":
                return set(controls.scale(), scale());
            case "stop":
            case "continue":
                return set(controls.stop(), Setting.valueOf(verb.equals("stop")));
            case "stepFrame":
                return step(StepCursor.Command.STEP_FRAME);
            case "stepSystem":
                return step(StepCursor.Command.STEP);
            case "hold":
            case "release":
                int row = row(Command::isHoldable, "cannot be held: only the frame's systems and phases can.");
                return set(controls.hold(row), Setting.valueOf(verb.equals("hold")));
            case "toggle":
                Node node = game.nodes.get(row(game.introspection::hasToggle, "has no @Toggle."));
                boolean on =
                        field("on", "true or false", JsonPrimitive::isBoolean).getAsBoolean();
                return set(controls.toggle(node), Setting.valueOf(on));
            case "state":
                return state();
            case "freeze":
            case "thaw":
                return set(controls.freeze(), Setting.valueOf(verb.equals("freeze")));
            case "undo":
                long id = whole("change");
                return () -> controls.changes.undo(id);
            case "undoAll":
                return controls.changes::undoAll;
            default:
                throw bad("There is no command " + understood.get("do") + ".");
        }
    }

    private Runnable set(Setting setting, double value) {
        return () -> {
            controls.changes.note(setting, understood);
            setting.setter.accept(value);
        };
    }

    /** A game that is running only stops. */
    private Runnable step(StepCursor.Command step) {
        understood.addProperty("do", "stop");
        Runnable stop = set(controls.stop(), Setting.valueOf(true));
        return () -> {
            if (controls.isStopWanted()) {
                controls.step(step);
            } else {
                stop.run();
            }
        };
    }

    private Runnable state() throws Refusal {
        JsonPrimitive name = field("state", "a string", JsonPrimitive::isString);
        Machines machines = new Machines(game.dispatcher, game.introspection);
        Class<?> state = machines.find(name.getAsString()).orElseThrow(() -> bad("There is no state " + name + "."));
        return () -> {
            controls.changes.note(machines.changedBy(state), understood);
            game.dispatcher.setState(state);
        };
    }

    private double scale() throws Refusal {
        double scale = field("scale", "a number", JsonPrimitive::isNumber).getAsDouble();
        if (scale < 0 || scale > HIGHEST_SCALE) {
            throw bad("The scale is " + scale + ". Give one from 0 to " + HIGHEST_SCALE + ".");
        }
        return scale;
    }

    private int row(Predicate<Node> fits, String otherwise) throws Refusal {
        long row = whole("node");
        if (row < 0 || row >= game.nodes.all().size()) {
            throw bad("There is no node " + row + ".");
        }
        Node node = game.nodes.get((int) row);
        if (!fits.test(node)) {
            throw bad(node.name() + " " + otherwise);
        }
        return (int) row;
    }

    private long whole(String name) throws Refusal {
        return (long) field(name, "a whole number", value -> value.isNumber() && value.getAsDouble() % 1 == 0)
                .getAsDouble();
    }

    private JsonPrimitive field(String name, String kind, Predicate<JsonPrimitive> isOfKind) throws Refusal {
        JsonElement value = given.get(name);
        if (value == null || !value.isJsonPrimitive() || !isOfKind.test(value.getAsJsonPrimitive())) {
            throw bad("The command needs \"" + name + "\", as " + kind + ".");
        }
        understood.add(name, value);
        return value.getAsJsonPrimitive();
    }

    private static Refusal bad(String reason) {
        return new Refusal(HTTP_BAD_REQUEST, reason);
    }
}
