# What the checks share. Each function installs its tool if the machine lacks it.
set -euo pipefail

repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/tactus-ci
builds=$repository/verification/builds
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

version=$(sed -n 's:.*<revision>\(.*\)</revision>.*:\1:p' "$repository/pom.xml")
annotations=$repository/annotations/target/tactus-annotations-$version.jar
runtime=$repository/runtime/target/tactus-runtime-$version.jar
processor=$repository/processor/target/tactus-processor-$version.jar
jars=$annotations:$runtime
export ORG_GRADLE_PROJECT_tactus=$version

fail() {
  echo "$*" >&2
  exit 1
}

maven() {
  mvn -B -q --no-transfer-progress -Dstyle.color=never -Dtactus.version="$version" "$@"
}

# need COMMAND PACKAGE...
need() {
  command -v "$1" >/dev/null && return
  shift
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# conda_env NAME PACKAGE... makes $tools/NAME from conda-forge.
conda_env() {
  local name=$1
  shift
  [ -d "$tools/$name/bin" ] && return
  command -v micromamba >/dev/null || fail "Install micromamba, or provide $* yourself."
  micromamba create -q -y -p "$tools/$name" -c conda-forge "$@" >/dev/null
}

need_gradle() {
  command -v gradle >/dev/null && return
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

# fetch GROUP:ARTIFACT:VERSION makes $tools/ARTIFACT-VERSION.jar.
fetch() {
  (cd "$scratch" && maven org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy -Dartifact="$1" -DoutputDirectory="$tools")
}
