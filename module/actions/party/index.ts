/** Importing this defines the actions of the party and of journal links. */
import "./hazards";
import "./party";
import "./ranks";
import "./request";
import "./transfer";
