export interface DojoState {
  frame: number;
}
