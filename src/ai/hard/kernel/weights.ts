// Written by `npm run tune -- policy 12`.

/** A character for each weight, which is a fifth smaller than digits once gzipped. */
// prettier-ignore
const ROWS =
  'wia_j}\u008aZkt~RacbWc_cYfb`ddddddddddIuogdcfa_]]TW]WY\u005cgdecdcikfcbcc_iddb' +
  'jjbafz\u0083Zjx\u0080U]ZX]d_achdadddddddddd[fygd]h_fbcGRXUY`jdgcdaljdee_d_sdfi' +
  'biadio\u0083`lzz]n[Dgl^QljcXddddddddddgedkdZl^hedFTYTX[lifbdeifgeebd_kcdk' +
  '\u007fbcdikhcksm]lkb^eei[ceatc\u0087a{]shmhQyobgdoa`_`SX\u005cQZZggfddjoojfd_d_kdcd' +
  'ng`ehkhckmkWnn`\u005ciehacfhpc|^f^ibfak`{bf\u005cm^fa^KV]JY]iifcdemlfgk`d_tcdh' +
  'id]efmmcnsi]mlXaveYmphasdmbeaab``{]apg[n]gc`FUYASWmoc`afecjhgcdakbcm' +
  'sm^dfkicclobiifefbdd`a_qeyf}fqojj]~kepfh_a_`X_`[]^__d_bejigeccdcgaad' +
  'ki_delobekq^agiebbbhdbdreybn`licdehwah\u005cjZgba@Z\u005cZ^bd_hceWjhgjg_bgvden' +
  'feZdbl|ckwubrkPmrg[omg`wdqbgb_d\u005c]sYc\u0084kXmZ\u005cXX\u0012LRNURimda_bihijjcd_ccdm';

/** The tuned policy's weights: `terms.ts` says what each row and column is for. */
export const WEIGHTS = /* @__PURE__ */ Int32Array.from(ROWS, (one) => one.charCodeAt(0) - 100);
