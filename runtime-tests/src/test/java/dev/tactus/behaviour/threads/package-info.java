/** What a thread may do while another is inside the dispatcher. */
package dev.tactus.behaviour.threads;
