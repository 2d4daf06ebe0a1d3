// The entry of www/osadnici-picture.js.
export {};
