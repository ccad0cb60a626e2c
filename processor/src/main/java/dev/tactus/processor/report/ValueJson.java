package dev.tactus.processor.report;

import com.google.gson.stream.JsonWriter;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Writes what a system takes. The names of parameters are left out, since class files do not keep them. */
final class ValueJson {
    private final JsonWriter json;

    /** By resource: JavaPoet is slow to spell a type, and thousands of systems take the same few. */
    private final Map<String, String> types = new HashMap<>();

    ValueJson(JsonWriter json) {
        this.json = json;
    }

    void write(Call call) throws IOException {
        json.name("takes").beginArray();
        if (call.receiver() != null) {
            begin(call.receiver());
            json.name("as").value("this").endObject();
        }
        for (Argument argument : call.arguments()) {
            begin(argument);
            json.endObject();
        }
        if (call.receiver() instanceof Value.Instance instance) {
            for (Argument argument : instance.constructor().arguments()) {
                begin(argument);
                json.name("as").value("constructor").endObject();
            }
        }
        json.endArray();
    }

    private void begin(Argument argument) throws IOException {
        begin(argument.value());
        if (argument.value() == Value.Given.EVENT || argument.value() instanceof Value.Each) {
            json.name("type").value(Wording.type(argument.type()));
        }
        if (argument.writes()) {
            json.name("writes").value(true);
        }
    }

    private void begin(Value value) throws IOException {
        json.beginObject();
        if (value instanceof Value.Resource resource) {
            describe("resource", resource.name());
            json.name("type").value(types.computeIfAbsent(resource.name(), name -> Wording.type(resource.type())));
        } else if (value instanceof Value.Each each) {
            describe("each", each.source().name());
        } else if (value instanceof Value.Sender sender) {
            describe("events", Wording.name(sender.event()));
            json.name("event").value(sender.event().canonicalName());
        } else if (value instanceof Value.Given given) {
            describe("given", Captions.word(given));
        } else if (value instanceof Value.Root) {
            describe("root", value.name());
        } else {
            describe(value instanceof Value.Missing ? "missing" : "instance", value.name());
        }
    }

    private void describe(String kind, String name) throws IOException {
        json.name("kind").value(kind).name("name").value(name);
    }
}
