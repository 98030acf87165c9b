// Written by `npm run tune -- policy 12`.

/** A character for each weight, which is a fifth smaller than digits once gzipped. */
// prettier-ignore
const ROWS =
  'wia_j}\u008aZkt~RacbWc_cYfb`ddddddddddIuogedcfad_]]TW]WY\u005cgdecdcikfcbcc_iddb' +
  'jjbafz\u0083Zjx\u0080U]ZX]d_achdadddddddddd[fyged]h_dfbcGRXUY`jdgcdaljdee_d_sdfi' +
  'biadio\u0083`lzz]n[Dgl^QljcXddddddddddgedkgdZl^ehedFTYTX[lifbdeifgeebd_kcdk' +
  '\u007fbcdikhcksm]lkb^eei[ceatc\u0087a{]shmhQyobdgdoae`_`SX\u005cQZZggfddjoojfd_d_kdcd' +
  'ng`ehkhckmkWnn`\u005ciehacfhpc|^f^ibfak`{bff\u005cm^ffa^KV]JY]iifcdemlfgk`d_tcdh' +
  'id]efmmcnsi]mlXaveYmphasdmbeaab``{]apgg[n]ngc`FUYASWmoc`afecjhgcdakbcm' +
  'sm^dfkicclobiifefbdd`a_qeyf}fqojj]~kedpfh_ea_`X_`[]^__d_bejigeccdcgaad' +
  'ki_delobekq^agiebbbhdbdreybn`licdehwadh\u005cjZdgba@Z\u005cZ^bd_hceWjhgjg_bgvden' +
  'feZdbl|ckwubrkPmrg[omg`wdqbgb_d\u005c]sYc\u0084dkXmZf\u005cXX\u0012LRNURimda_bihijjcd_ccdm';

/** The tuned policy's weights: `terms.ts` says what each row and column is for. */
export const WEIGHTS = /* @__PURE__ */ Int32Array.from(ROWS, (one) => one.charCodeAt(0) - 100);
