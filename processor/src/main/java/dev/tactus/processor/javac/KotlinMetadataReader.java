package dev.tactus.processor.javac;

import static java.util.Objects.requireNonNullElse;

import dev.tactus.processor.model.Call;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kotlin.metadata.Attributes;
import kotlin.metadata.KmAnnotation;
import kotlin.metadata.KmClass;
import kotlin.metadata.KmClassifier;
import kotlin.metadata.KmConstructor;
import kotlin.metadata.KmDeclarationContainer;
import kotlin.metadata.KmFunction;
import kotlin.metadata.KmProperty;
import kotlin.metadata.KmType;
import kotlin.metadata.KmTypeParameter;
import kotlin.metadata.KmValueParameter;
import kotlin.metadata.Modality;
import kotlin.metadata.Visibility;
import kotlin.metadata.jvm.JvmAttributes;
import kotlin.metadata.jvm.JvmExtensionsKt;
import kotlin.metadata.jvm.JvmMetadataUtil;
import kotlin.metadata.jvm.JvmMethodSignature;
import kotlin.metadata.jvm.KotlinClassMetadata;
import org.jspecify.annotations.Nullable;

/** Reads {@code @Metadata}. No other class names Kotlin's library, so a build with no Kotlin never loads it. */
final class KotlinMetadataReader {
    private final JavacCompilation compilation;
    private final List<KotlinMembers.Function> functions = new ArrayList<>();
    private final List<KotlinMembers.Property> properties = new ArrayList<>();
    private final List<KotlinMembers.Type> supertypes = new ArrayList<>();
    private List<KmTypeParameter> classVariables = List.of();
    private String module = "";

    private KotlinMetadataReader(JavacCompilation compilation) {
        this.compilation = compilation;
    }

    static KotlinMembers read(JavacClass type) {
        KotlinMetadataReader reader = new KotlinMetadataReader(type.compilation);
        reader.add(type);
        return new KotlinMembers(
                reader.module,
                List.copyOf(reader.supertypes),
                List.copyOf(reader.functions),
                List.copyOf(reader.properties));
    }

    private void add(SourceClass type) {
        KotlinClassMetadata metadata = parse(type).orElse(null);
        if (metadata instanceof KotlinClassMetadata.Class declared) {
            addClass(type, declared.getKmClass());
        } else if (metadata instanceof KotlinClassMetadata.FileFacade file) {
            addMembers(file.getKmPackage());
        } else if (metadata instanceof KotlinClassMetadata.MultiFileClassPart part) {
            addMembers(part.getKmPackage());
        } else if (metadata instanceof KotlinClassMetadata.MultiFileClassFacade facade) {
            facade.getPartClassNames()
                    .forEach(part -> compilation.find(part.replace('/', '.')).ifPresent(this::add));
        }
    }

    private void addClass(SourceClass type, KmClass declared) {
        module = requireNonNullElse(JvmExtensionsKt.getModuleName(declared), "main");
        classVariables = declared.getTypeParameters();
        declared.getSupertypes().forEach(parent -> supertypes.add(type(parent)));
        addMembers(declared);
        declared.getConstructors().forEach(this::addConstructor);
        for (SourceClass nested : type.nested()) {
            if (nested.name().equals(declared.getCompanionObject())
                    && parse(nested).orElse(null) instanceof KotlinClassMetadata.Class companion) {
                companion.getKmClass().getFunctions().forEach(function -> addFunction(function, false));
                companion.getKmClass().getProperties().forEach(property -> addProperty(property, false));
            }
        }
    }

    private void addMembers(KmDeclarationContainer container) {
        container.getFunctions().forEach(function -> addFunction(function, true));
        container.getProperties().forEach(property -> addProperty(property, true));
    }

    private void addFunction(KmFunction function, boolean isOwn) {
        JvmMethodSignature signature = JvmExtensionsKt.getSignature(function);
        if (signature == null) {
            return;
        }
        functions.add(new KotlinMembers.Function(
                function.getName(),
                signature.getName(),
                signature.getDescriptor(),
                parameters(function),
                type(function.getReturnType()),
                Attributes.getVisibility(function) == Visibility.PRIVATE,
                false,
                function.getTypeParameters().stream().anyMatch(Attributes::isReified),
                JvmAttributes.getHasAnnotationsInBytecode(function),
                function.getAnnotations().stream()
                        .map(KmAnnotation::getClassName)
                        .map(name -> name.replace('/', '.'))
                        .toList(),
                isOwn));
    }

    private void addConstructor(KmConstructor constructor) {
        JvmMethodSignature signature = JvmExtensionsKt.getSignature(constructor);
        functions.add(new KotlinMembers.Function(
                Call.CONSTRUCTOR,
                Call.CONSTRUCTOR,
                signature == null ? "" : signature.getDescriptor(),
                parameters(constructor.getValueParameters(), false, classVariables),
                KotlinMembers.Type.UNKNOWN,
                Attributes.getVisibility(constructor) == Visibility.PRIVATE,
                !Attributes.isSecondary(constructor),
                false,
                false,
                List.of(),
                true));
    }

    /** A property of the companion has only its field in this class. */
    private void addProperty(KmProperty property, boolean isOwn) {
        if (property.getReceiverParameterType() != null) {
            return;
        }
        JvmMethodSignature getter = isOwn ? JvmExtensionsKt.getGetterSignature(property) : null;
        properties.add(new KotlinMembers.Property(
                property.getName(),
                getter == null ? null : getter.getName(),
                type(property.getReturnType()),
                JvmExtensionsKt.getFieldSignature(property) != null,
                !Attributes.isVar(property)
                        && !Attributes.isDelegated(property)
                        && JvmExtensionsKt.getFieldSignature(property) != null
                        && !Attributes.isNotDefault(property.getGetter()),
                Attributes.getModality(property) != Modality.FINAL));
    }

    private List<KotlinMembers.Parameter> parameters(KmFunction function) {
        List<KmTypeParameter> variables = new ArrayList<>(function.getTypeParameters());
        variables.addAll(classVariables);
        List<KotlinMembers.Parameter> all =
                new ArrayList<>(parameters(function.getContextParameters(), true, variables));
        KmType receiver = function.getReceiverParameterType();
        if (receiver != null) {
            all.add(new KotlinMembers.Parameter(
                    Kotlin.RECEIVER, type(receiver), false, refusesNull(receiver, variables), false));
        }
        all.addAll(parameters(function.getValueParameters(), false, variables));
        if (Attributes.isSuspend(function)) {
            all.add(new KotlinMembers.Parameter("continuation", KotlinMembers.Type.UNKNOWN, false, false, false));
        }
        return all;
    }

    private static List<KotlinMembers.Parameter> parameters(
            List<KmValueParameter> all, boolean areContext, List<KmTypeParameter> variables) {
        return all.stream()
                .map(each -> new KotlinMembers.Parameter(
                        each.getName().startsWith("<") ? Kotlin.UNNAMED : each.getName(),
                        type(each.getType()),
                        Attributes.getDeclaresDefaultValue(each),
                        refusesNull(each.getType(), variables),
                        areContext))
                .toList();
    }

    /** A type variable refuses null if one of its bounds does. */
    private static boolean refusesNull(KmType type, List<KmTypeParameter> variables) {
        if (Attributes.isNullable(type)) {
            return false;
        }
        return !(type.getClassifier() instanceof KmClassifier.TypeParameter used)
                || Attributes.isDefinitelyNonNull(type)
                || variables.stream()
                        .filter(variable -> variable.getId() == used.getId())
                        .flatMap(variable -> variable.getUpperBounds().stream())
                        .anyMatch(bound -> refusesNull(bound, variables));
    }

    private static KotlinMembers.Type type(@Nullable KmType type) {
        if (type == null) {
            return KotlinMembers.Type.UNKNOWN;
        }
        return new KotlinMembers.Type(
                type.getClassifier() instanceof KmClassifier.Class named
                        ? named.getName().replace('/', '.')
                        : "",
                Attributes.isNullable(type),
                type.getArguments().stream()
                        .map(argument -> type(argument.getType()))
                        .toList());
    }

    /** Parses leniently, so that the classes of a newer Kotlin can be read. */
    private static Optional<KotlinClassMetadata> parse(SourceClass type) {
        return type.annotations().stream()
                .filter(annotation -> annotation.qualifiedName().equals(Kotlin.METADATA))
                .findFirst()
                .map(annotation -> KotlinClassMetadata.readLenient(JvmMetadataUtil.Metadata(
                        values(annotation, "k", Integer.class).findFirst().orElse(null),
                        values(annotation, "mv", Integer.class)
                                .mapToInt(Integer::intValue)
                                .toArray(),
                        values(annotation, "d1", String.class).toArray(String[]::new),
                        values(annotation, "d2", String.class).toArray(String[]::new),
                        values(annotation, "xs", String.class).findFirst().orElse(null),
                        values(annotation, "pn", String.class).findFirst().orElse(null),
                        values(annotation, "xi", Integer.class).findFirst().orElse(null))));
    }

    /** Only the values that are written out: the annotation's own class, with the defaults, need not be on the class path. */
    private static <T> Stream<T> values(SourceAnnotation annotation, String attribute, Class<T> type) {
        if (!annotation.has(attribute)) {
            return Stream.empty();
        }
        Object value = annotation.value(attribute);
        return (value instanceof List<?> list ? list.stream() : Stream.of(value)).map(type::cast);
    }
}
