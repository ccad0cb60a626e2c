/**
 * What a program calls while it runs: the {@link dev.tactus.runtime.Dispatcher}, and the services that systems take as
 * parameters. It keeps to the API of Java 8 and Android 21.
 */
package dev.tactus.runtime;
