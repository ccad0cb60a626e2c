package dev.tactus.fleks

/** Runs a first use of Fleks, so that a version which lacks what it links to is refused before any frame. */
internal inline fun <T> onKnownFleks(use: () -> T): T = try {
    use()
} catch (e: LinkageError) {
    throw IllegalStateException("tactus-fleks cannot run on this version of Fleks. Use one from 2.12 to 2.14.", e)
}
