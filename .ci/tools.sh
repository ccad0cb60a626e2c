# What the checks share. Each function installs its tool if the machine lacks it.
set -euo pipefail

repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/tactus-ci
builds=$repository/verification/builds
scratch=$(mktemp -d)
mkdir -p "$tools"

clean_up() {
  [ ! -d "$scratch/daemon" ] || (cd "$scratch" && gradle -q --stop) || true
  # A daemon that was told to stop may still write to its registry, which is no fault of the check.
  rm -rf "$scratch" 2>/dev/null || { sleep 3 && rm -rf "$scratch"; } || true
}
trap clean_up EXIT

# version_in TREE
version_in() {
  sed -n 's:.*<revision>\(.*\)</revision>.*:\1:p' "$1/pom.xml"
}

version=$(version_in "$repository")
annotations=$repository/annotations/target/tactus-annotations-$version.jar
runtime=$repository/runtime/target/tactus-runtime-$version.jar
processor=$repository/processor/target/tactus-processor-$version.jar
jars=$annotations:$runtime
export ORG_GRADLE_PROJECT_tactusVersion=$version

# These tools run for seconds, which is too short for the optimising JIT to pay.
quick_start="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
export MAVEN_OPTS="${MAVEN_OPTS:-} $quick_start"

fail() {
  echo "$*" >&2
  exit 1
}

# run_parts NAME... calls check_NAME for each, and says how long it took.
run_parts() {
  local each start
  for each; do
    start=$SECONDS
    echo "-- $each"
    "check_$each"
    echo "   $((SECONDS - start)) s"
  done
}

enter_empty_folder() {
  cd "$(mktemp -d -p "$scratch")"
}

enter_copy_of() {
  enter_empty_folder
  cp -r "$1/." .
}

maven() {
  mvn -B -q --no-transfer-progress -Dstyle.color=never -Dtactus.version="$version" "$@"
}

javac() {
  command javac ${quick_start//-XX/-J-XX} "$@"
}

# The daemon belongs to this check alone, and ends with it. If it watched files, it could hear of an edit too late.
gradle() {
  GRADLE_OPTS="${GRADLE_OPTS:-} $quick_start" command gradle --console=plain -Dorg.gradle.daemon.registry.base="$scratch/daemon" \
    -Dorg.gradle.jvmargs="$quick_start -Xms1g -Xmx2g -XX:ReservedCodeCacheSize=240m" -Dmaven.repo.local="$scratch/published" \
    --no-watch-fs -Pkotlin.compiler.execution.strategy=in-process "$@"
}

# Leaves what the build said in gradle.log. gradle_says TEXT ARGUMENT...
gradle_says() {
  gradle "${@:2}" >gradle.log 2>&1 && grep -qF -- "$1" gradle.log || fail "gradle ${*:2} did not pass with \"$1\": $(tail -60 gradle.log)"
}

gradle_refuses() {
  ! gradle "${@:2}" >gradle.log 2>&1 && grep -qF -- "$1" gradle.log || fail "gradle ${*:2} did not fail with \"$1\": $(tail -60 gradle.log)"
}

holds_no_report() {
  local names
  names=$(jar tf "$1")
  ! grep -E '\.(html|json|mmd|dot|lock)$|dev/tactus/ksp' <<<"$names" || fail "These went into $1."
}

# Copies a gdx-liftoff project in Kotlin to the current folder.
copy_liftoff_kotlin() {
  cp -r "$builds/liftoff/." .
  rm -r core/src
  cp -r "$builds/liftoff-kotlin/." .
}

# Lets Maven and Gradle find the jars that "mvn verify" last made, without installing them for the user.
publish_to_scratch() {
  local pom jar name folder shared=$HOME/.m2/repository
  [ -f "$repository/processor/target/flat-pom.xml" ] || fail "Run this first: mvn verify -DskipTests"
  for pom in "$repository"/{*,*/*}/target/flat-pom.xml; do
    [ -f "$pom" ] || continue
    name=$(sed -n 's:^  <artifactId>\(.*\)</artifactId>:\1:p' "$pom")
    folder=$scratch/published/dev/tactus/$name/$version
    mkdir -p "$folder"
    cp "$pom" "$folder/$name-$version.pom"
    for jar in "${pom%/*}/$name-$version"*.jar; do
      [ ! -f "$jar" ] || cp "$jar" "$folder"
    done
  done
  # Maven has one local repository, so the rest of the user's is linked in.
  mkdir -p "$scratch/maven/dev"
  ln -s "$scratch/published/dev/tactus" "$scratch/maven/dev"
  find "$shared" -mindepth 1 -maxdepth 1 ! -name dev -exec ln -s -t "$scratch/maven" {} +
  MAVEN_OPTS+=" -Dmaven.repo.local=$scratch/maven"
}

# Checks run side by side, and installers do not.
as_only_installer() {
  flock "$tools/lock" "$@"
}

# need COMMAND PACKAGE... installs these from Debian.
need() {
  command -v "$1" >/dev/null && return
  shift
  as_only_installer apt-get update -qq
  DEBIAN_FRONTEND=noninteractive as_only_installer apt-get install -y -qq "$@" >/dev/null
}

# conda_env NAME PACKAGE... makes $tools/NAME from conda-forge.
conda_env() {
  local name=$1
  shift
  [ -f "$tools/$name/ready" ] && return
  command -v micromamba >/dev/null || fail "Install micromamba, or provide $* yourself."
  (
    flock 9
    [ -f "$tools/$name/ready" ] || micromamba create -q -y -p "$tools/$name" -c conda-forge "$@" >/dev/null
    touch "$tools/$name/ready"
  ) 9>"$tools/lock"
}

need_gradle() {
  type -P gradle >/dev/null && return
  conda_env gradle --no-deps gradle=9.3.1
  PATH=$PATH:$tools/gradle/bin
}

# Sets jdk25.
need_jdk25() {
  for jdk25 in ${JDK25_HOME:+"$JDK25_HOME"} /usr/lib/jvm/*-25-*; do
    [ -x "$jdk25/bin/javac" ] && return
  done
  conda_env jdk25 openjdk=25
  jdk25=$tools/jdk25/lib/jvm
}

# fetch GROUP:ARTIFACT:VERSION[:jar:sources]... copies each to $tools under its usual name, and sets fetched to their class path.
fetch() {
  local coordinates jar
  fetched=
  for coordinates; do
    jar=${coordinates#*:}
    jar=${jar/:jar:/-}
    jar=${jar/:/-}.jar
    if [ ! -f "$tools/$jar" ]; then
      (cd "$scratch" && maven org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy -Dartifact="$coordinates" -DoutputDirectory=.)
      # Only a move within one folder never shows another check half a file.
      mv "$scratch/$jar" "$tools/$jar.$$"
      mv "$tools/$jar.$$" "$tools/$jar"
    fi
    fetched+=${fetched:+:}$tools/$jar
  done
}
