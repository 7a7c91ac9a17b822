// Prints each message of a stream as a line of JSON, with npm's eventsource as it comes.
import { EventSource } from "eventsource";

const stream = new EventSource(process.argv[2]);
stream.onmessage = ({ data }) => console.log(JSON.stringify(JSON.parse(data)));
