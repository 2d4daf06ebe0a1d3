// Runs in the worker that reads a picture.
export {};
